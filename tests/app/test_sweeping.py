from tests.browser.app_server import AppServer


def test_a_sweep_that_fails_is_logged(tmp_path):
    server = AppServer(tmp_path)
    with server.store() as store:
        store.db.run("DROP TABLE attempts")
    with server:
        assert "Expired tables were not cleared" in server.log.read_text()
