"""What the desk is told about the way from the phones to this computer."""

from django import template

from scorekeeper.web.addresses import reach_from_the_hall

register = template.Library()


@register.inclusion_tag("hall/address_changed.html", takes_context=True)
def address_changed(context: template.RequestContext) -> dict[str, object]:
    return {"reach": reach_from_the_hall(), "request": context.request, "operator": context["operator"]}


@register.inclusion_tag("hall/phones_arriving.html")
def phones_arriving() -> dict[str, object]:
    return {"reach": reach_from_the_hall()}


@register.simple_tag
def has_several_networks() -> bool:
    reach = reach_from_the_hall()
    return bool(reach and any(each != reach.network for each in reach.networks))
