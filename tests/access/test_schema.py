"""schemathesis makes requests from the schema, and checks each answer against it."""

import json
import re
from random import Random
from uuid import UUID

import requests
import schemathesis
from django.urls import resolve
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from tests.access.effort import EFFORT
from tests.access.routes import ROUTES
from tests.engines.skat.lists import iss
from tests.support.days import GRAND_WON
from tests.support.people import PASSWORD

EXAMPLES = 2 * EFFORT
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
BY_NAME = {route.name: route for route in ROUTES}
# What a field has to hold to name something real. Chance would never find it.
REAL = {"player": 1, "one": 1, "other": 4, "keep": 1, "double": 4, "table": 1, "series": 3, "member": "Olga"}


def schema_of(world):
    answer = world.ask(world.stranger, "GET", "/api/v1/schema/?format=json")
    return schemathesis.openapi.from_dict(json.loads(answer.text))


def route_at(path):
    path = path.replace("{uuid}", str(UUID(int=1)))
    return BY_NAME[resolve(re.sub(r"{\w+}", "1", path)).view_name]


def fault_in(world, case):
    """Goes through the test client, so that each request is rolled back."""
    sent = case.as_transport_kwargs(base_url="http://testserver")
    request = requests.Request(**sent).prepare()
    headers = dict(case.headers or {})
    headers.pop("Authorization", None)
    content_type = request.headers.get("Content-Type")
    answer = world.ask(
        world.organiser, request.method, request.path_url, request.body or "", content_type, **headers
    )
    headers = {name: [value] for name, value in answer.headers.items()}
    try:
        case.validate_response(
            schemathesis.Response(answer.status, headers, answer.content, request, 0, False), checks=CHECKS
        )
    except FailureGroup as failures:
        return answer.error or str(failures.exceptions[0])[:400]
    return None


def faults_of(world, operation):
    faults = {}
    names = [parameter.name for parameter in operation.path_parameters]
    real = {name: world.values_for(route_at(operation.path))[name] for name in names}
    takes_more = operation.body or operation.query

    @settings(
        max_examples=EXAMPLES if takes_more else 1,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(path_parameters=real))
    def ask(case):
        bodies = [case.body]
        if isinstance(case.body, dict) and REAL.keys() & case.body.keys():
            bodies.append({name: REAL.get(name, value) for name, value in case.body.items()})
        for case.body in bodies:
            if fault := fault_in(world, case):
                faults.setdefault(fault[:60], f"{operation.label}: {fault} for {str(case.body)[:200]}")

    ask()
    return faults.values()


def test_answers_keep_to_the_schema(world):
    operations = [result.ok() for result in schema_of(world).get_all_operations()]
    assert len(operations) == sum(
        len(route.methods) for route in ROUTES if route.is_api and route.name != "api:schema"
    )
    faults = [fault for operation in operations for fault in faults_of(world, operation)]
    assert not faults, "\n".join(faults)


# A request that would succeed, as far as one table of values can make it.
USUAL = REAL | {
    "name": "Nina",
    "names": ["Nina"],
    "players": [1, 2, 3],
    "password": PASSWORD,
    "reason": "Late",
}
USUAL |= {"points": 5, "minutes": 60, "format": "json", "number": 2, "deal": GRAND_WON | {"declarer": 3}}
USUAL |= {
    "totals": [{"total": 5}] * 3,
    "way": "shuffled",
    "move": "3 declare",
    "tournament": "cup",
    "text": iss(),
}
USUAL |= {"sizes": [{"players": 4, "prizes": [100]}], "currency": "EUR", "confirmed": True}
ODD = {
    "integer": [-1, 0, 32768, 999_999_999, 2**31, 10**30],
    "string": ["a\0b", "\ud800", "", "²", "9" * 30, "x" * 5000, "0001-01-01", "9999-12-31"],
}
ODD["array"] = [[value] for value in [*ODD["integer"], *ODD["string"], None, [], {}]]
ODD["object"] = [{"a\0\ud800": 1}, *({"rounds": value, "preset": value} for (value,) in ODD["array"])]


def with_one_slip(schema, body):
    """Each field in turn holds what its type allows and a database may not."""
    for name, field in schema["properties"].items():
        kinds = [kind for kind in ODD if f"'{kind}'" in str(field)]
        yield from (body | {name: value} for kind in kinds for value in ODD[kind])
    for value in ODD["integer"] + ODD["string"]:
        if "deal" in body:
            yield from (body | {"deal": body["deal"] | {name: value}} for name in [*body["deal"], "dealer"])
        if "totals" in body:
            yield from (body | {"totals": [{"total": 5, name: value}] * 3} for name in ("total", "won"))


def test_one_odd_field_in_a_sound_request(world):
    schema, random, faults, asked = schema_of(world).raw_schema, Random(1), {}, 0
    version = world.organiser.api("GET", f"sheets/{world.sheet}/recording/")["version"]
    for path, operations in schema["paths"].items():
        route = route_at(path)
        for method, operation in operations.items():
            content = operation.get("requestBody", {}).get("content", {}).get("application/json")
            named = content and content["schema"].get("$ref")
            shape = named and schema["components"]["schemas"][named.rpartition("/")[2]]
            if not (shape and "properties" in shape):
                continue
            usual = USUAL | {"version": version}
            bodies = list(
                with_one_slip(shape, {name: usual.get(name, 1) for name in shape.get("required", ())})
            )
            url = world.url(
                route, **({"sheet": world.other_sheet} if path.endswith(("totals/", "recording/")) else {})
            )
            for body in random.sample(bodies, min(len(bodies), 2 * EFFORT)):
                answer, asked = world.ask(world.organiser, method.upper(), url, json.dumps(body)), asked + 1
                if answer.status >= 500:
                    faults.setdefault(f"{path} {answer.error[:90]}", json.dumps(body)[:150])
    assert asked > 100
    assert not faults, "\n".join(map(str, faults.items()))


def test_half_a_surrogate_pair_is_quoted_as_a_question_mark(world):
    error = world.stranger.refusal("POST", "sheets/", {"players": ["A", "B", "C"], "game": "sk\ud800t"})
    assert (error["field"], error["message"]) == ("game", '"sk?t" is not a valid choice.')
