def test_a_missing_page_is_explained_in_the_site_design(client, db):
    response = client.get("/nowhere")
    assert response.status_code == 404
    assert "There is nothing at this address" in response.text
    assert "site-header" in response.text


def test_a_missing_api_route_answers_json(client):
    assert "nothing at this address" in client.get("/api/nowhere").json()["error"]


def test_the_icon_that_browsers_ask_for_unprompted_is_not_missing(client, db, settings):
    settings.SERVESTATIC_USE_FINDERS = True
    settings.MIDDLEWARE = ["servestatic.middleware.ServeStaticMiddleware", *settings.MIDDLEWARE]
    assert client.get("/favicon.ico", follow=True)["Content-Type"] == "image/svg+xml"
