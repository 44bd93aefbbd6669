"""The face and voice channel: Churamani's MCCNN, over a camera and a microphone."""

from importlib.util import find_spec

from greenroom.channels.face_voice.payloads import PICTURE, SOUND
from greenroom.channels.weights import TrainedSettings
from greenroom.plugins import ChannelPlugin, StreamChannel, hookimpl


class FaceVoiceSettings(TrainedSettings, frozen=True):
    """`weights` is a folder. With `prototypes`, the heads read the Perception-GWR's winners."""

    prototypes: bool = False

    def __post_init__(self) -> None:
        if not all(map(find_spec, ("av", "cv2", "PIL"))):
            raise ValueError("install Greenroom with the extra `sense`")
        if not self.weights:
            return
        from greenroom.channels.face_voice.network import FILES

        self.require(FILES, "greenroom train face-voice")


def _make(settings: FaceVoiceSettings) -> StreamChannel:
    from greenroom.channels.face_voice.channel import FaceVoiceChannel, warmed_up
    from greenroom.channels.face_voice.network import SHIPPED, Network

    folder = settings.folder if settings.weights else SHIPPED
    return FaceVoiceChannel(warmed_up(Network(folder, prototypes=settings.prototypes)))


@hookimpl
def greenroom_channels() -> list[ChannelPlugin]:
    return [
        ChannelPlugin(
            "face_voice",
            _make,
            FaceVoiceSettings,
            warm_up=60,
            deadline=5,
            biometric=True,
            signals=(PICTURE, SOUND),
        )
    ]
