"""The face and voice channel: Churamani's MCCNN, over a camera and a microphone."""

from importlib.util import find_spec
from os.path import expanduser
from pathlib import Path

from greenroom.channels.face_voice.payloads import PICTURE, SOUND
from greenroom.plugins import ChannelPlugin, Settings, StreamChannel, hookimpl


class FaceVoiceSettings(Settings, frozen=True):
    """`weights` is a folder. With `prototypes`, the heads read the Perception-GWR's winners."""

    weights: str = ""
    prototypes: bool = False

    def __post_init__(self) -> None:
        if not all(map(find_spec, ("av", "cv2", "PIL"))):
            raise ValueError("install Greenroom with the extra `sense`")
        if not self.weights:
            return
        from greenroom.channels.face_voice.network import FILES

        for name in FILES:
            if not (self.folder / name).is_file():
                raise ValueError(
                    "weights must be a folder that `greenroom train face-voice` wrote, "
                    f"but there is no {self.folder / name}"
                )

    @property
    def folder(self) -> Path:
        # `Path.expanduser` would raise for "~weights".
        return Path(expanduser(self.weights)).absolute()  # noqa: PTH111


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
