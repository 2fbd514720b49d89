"""`--organisation` on the commands that store."""


def test_commands_store_in_the_organisation_that_is_named(server, tmp_path):
    first = server.run("token", "Olga").stdout.decode().strip()
    server.token = server.run("token", "Otto", "--organisation", "pik").stdout.decode().strip()
    assert server.api("GET", "club/")["slug"] == "pik"
    assert server.fetch("GET", "files/backups/")[0] == 403
    server.run("demo", "--organisation", "pik", "--players", "4", "--series", "1")
    server.run(
        "import", "-", "--slug", "copy", "--organisation", "pik", typed=server.run("export", "demo").stdout
    )
    (tmp_path / "list.csv").write_text("Name\nZenobia Quirl")
    server.run("import-players", tmp_path / "list.csv", "--club", "--organisation", "pik")
    assert {each["slug"] for each in server.api("GET", "tournaments/")} == {"demo", "copy"}
    assert "Zenobia Quirl" in [each["name"] for each in server.api("GET", "club/players/")]
    elsewhere = "--tournament", "demo", "--organisation", "karo"
    assert "belongs to 'pik'" in server.refusal("import-players", tmp_path / "list.csv", *elsewhere)

    server.token = first
    assert (server.api("GET", "tournaments/"), server.api("GET", "club/players/")) == ([], [])
    assert server.fetch("GET", "files/backups/")[0] == 200
