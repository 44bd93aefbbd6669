import pytest

from greenroom.plugins.catalogue import SetupError
from greenroom.room import commands as do
from greenroom.room.rules import Refused
from greenroom.stage import network
from greenroom.stage.client import Client
from greenroom.stage.network import Network
from greenroom.stage.sensor_client import Sensor
from greenroom.stage.tls import load_tls
from tests import props
from tests.stage.certificates import certify
from tests.stage.conftest import Lesson, Stage
from tests.stage.sensing import agree


@pytest.fixture
def files(tmp_path):
    return certify(tmp_path)


@pytest.fixture
def stage(running_reactor, tmp_path, files):
    stage = Stage(tmp_path / "data", props.company(channels=("literal", "mime")), load_tls(*files))
    stage.start()
    yield stage
    stage.stop()


async def test_a_class_and_a_sensor_work_over_tls(stage, files):
    async with Client(stage.url, files[0]) as director, Client(stage.url, files[0]) as pupils:
        await director.log_in(stage.theatre.keys.director)
        ann, ben = (await Lesson().begin(director, pupils, 2)).pupils
        await ann.do(do.Say("hello"))
        await ben.until(lambda: props.texts(ben.events) == ["hello"])
        code = await agree(ann)
        async with Sensor(stage.url, code, files[0]) as sensor:
            assert sensor.taking
        with pytest.raises(Refused, match="certificate is not trusted"):
            await Sensor(stage.url, code).__aenter__()
        with pytest.raises(Refused, match="holds no PEM certificate"):
            await Sensor(stage.url, code, files[1]).__aenter__()
        with pytest.raises(Refused, match="Cannot pair with http://"):
            await Sensor(stage.url.replace("https", "http"), code).__aenter__()


async def test_directing_under_the_certificates_name_gets_a_secure_cookie(stage, files):
    host = f"classroom.test:{stage.network.port}"

    async def log_in(client, scheme):
        return await client.http.post(
            "/api/login",
            json={"key": stage.theatre.keys.director},
            headers={"Host": host, "Origin": f"{scheme}://{host}"},
            server_hostname="classroom.test",
        )

    async with Client(stage.url, files[0]) as client:
        assert "Secure" in (await log_in(client, "https")).headers["Set-Cookie"]
        assert (await log_in(client, "http")).status == 403


def test_links_use_what_the_certificate_is_good_for(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "_own_addresses", lambda: ["192.0.2.7"])
    named = Network(8765, lan=True, tls=load_tls(*certify(tmp_path)))
    assert named.addresses() == ("https://classroom.test:8765",)
    assert named.director_link("K") == "https://127.0.0.1:8765/direct#key=K"
    assert named.may_direct("192.0.2.8", "classroom.test")

    wildcard = load_tls(*certify(tmp_path, names=["*.school.test"]))
    assert Network(1, True, tls=wildcard).addresses() == ("https://192.0.2.7:1",)
    allowed = Network(1, True, ("drama.school.test",), tls=wildcard)
    assert allowed.addresses() == ("https://drama.school.test:1",)


def test_one_file_may_hold_both(tmp_path, files):
    both = tmp_path / "both.pem"
    both.write_bytes(files[1].read_bytes() + files[0].read_bytes())
    assert load_tls(both, both).names == ("classroom.test", "127.0.0.1")


def test_a_file_that_will_not_do_is_named(tmp_path, files):
    certificate, key = files
    for given, cause in [
        ((key, certificate), "own-key.pem holds no certificate"),
        ((certificate, certificate), "own-cert.pem holds no private key"),
        ((certificate, tmp_path / "lost.pem"), "cannot read .*lost.pem"),
        ((certificate, certify(tmp_path, "other")[1]), "other-key.pem does not belong"),
        (certify(tmp_path, "locked", password=b"secret"), "locked-key.pem is encrypted"),
        (certify(tmp_path, "old", days_left=-1), "old-cert.pem expired on"),
    ]:
        with pytest.raises(SetupError, match=cause):
            load_tls(*given)
