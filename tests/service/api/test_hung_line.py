"""While the line's process hangs, a request that is answered 503 has changed nothing."""

import socket

import pytest

from knotline.service.api.sign_ins import SignIns
from knotline.service.link import LineUnavailable, LinkClient, LinkServer


def hang_in(serving, owner, method, monkeypatch):
    """The web server takes the line for hung while its next call of this method is under way."""
    sound = getattr(owner, method)

    def hung(*arguments, **named):
        monkeypatch.setattr(owner, method, sound)
        serving.backend.link._give_up()
        return sound(*arguments, **named)

    monkeypatch.setattr(owner, method, hung)


@pytest.mark.parametrize(
    ("part", "method"),
    [
        ("results", "add_upload"),  # as it is stored
        ("store", "wait_for"),  # afterwards, as the answer is put together
    ],
)
def test_an_upload_that_has_reached_the_line_waits_for_its_answer(serving, part, method, monkeypatch):
    hang_in(serving, getattr(serving.service, part), method, monkeypatch)
    answer = serving.upload()
    assert answer.status_code == 201
    assert [each["id"] for each in serving.events("board")] == [answer.json()["id"]]


def test_a_request_that_only_reads_does_not_wait(serving, monkeypatch):
    hang_in(serving, serving.service.journal, "last_pass", monkeypatch)
    assert serving.client().get("/grade?external_id=B1").json()["code"] == "not-ready"


def test_a_sign_out_that_is_refused_can_be_repeated(serving, monkeypatch):
    def refuse(*_):
        raise LineUnavailable

    sign_ins = serving.server.sign_ins
    cookie = sign_ins.begin(serving.backend.token_cache.identify(serving.token("qa")))
    with monkeypatch.context() as patch, pytest.raises(LineUnavailable):
        patch.setattr(serving.service.journal, "commit", refuse)
        sign_ins.end(cookie)
    sign_ins.end(cookie)
    after_a_restart = SignIns(serving.backend.token_cache, serving.service.journal)
    assert after_a_restart.identify(cookie) is None


def test_a_write_whose_link_breaks_is_not_said_to_be_refused(serving, monkeypatch):
    ours, theirs = socket.socketpair()
    monkeypatch.setattr(serving.service.run_configuration, "arm", lambda *_: ours.shutdown(socket.SHUT_RDWR))
    with LinkServer(ours, serving.service), LinkClient(theirs) as link:
        with pytest.raises(ConnectionError):
            link.service.run_configuration.arm(False, "Wei")
        with pytest.raises(LineUnavailable):
            link.service.run_configuration.arm(False, "Wei")
