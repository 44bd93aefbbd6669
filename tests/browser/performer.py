"""A pupil with sensors: the files that Chromium plays as their devices, and their screen."""

import csv
import struct
import wave

import av
from playwright.sync_api import expect

from tests.browser.classroom import CHROMEBOOK, Screen

KEEP_TRACKS = """
window.tracks = [];
const devices = navigator.mediaDevices;
const ask = devices?.getUserMedia.bind(devices);
if (devices) devices.getUserMedia = async (wanted) => {
  const stream = await ask(wanted);
  tracks.push(...stream.getTracks());
  await window.answered;
  return stream;
};
"""
HANDS_ON_HIPS = {
    "shoulder": (0.18, 0.42, 2.5),
    "elbow": (0.37, 0.21, 2.55),
    "wrist": (0.22, 0.05, 2.49),
    "hand": (0.17, 0.01, 2.47),
    "hip": (0.09, -0.05, 2.5),
}


def fake_devices(clip, folder):
    """The switches that make Chromium loop this video as its camera and its microphone."""
    pictures, sound = folder / "camera.y4m", folder / "microphone.wav"
    with av.open(clip) as video, pictures.open("wb") as file:
        stream = video.streams.video[0]
        file.write(f"YUV4MPEG2 W{stream.width} H{stream.height} F30:1 Ip C420jpeg\n".encode())
        for frame in video.decode(stream):
            file.write(b"FRAME\n" + frame.to_ndarray(format="yuv420p").tobytes())
    with av.open(clip) as video, wave.open(str(sound), "wb") as file:
        file.setparams((1, 2, 48_000, 0, "NONE", ""))
        resampler = av.AudioResampler("s16", "mono", 48_000)
        for frame in video.decode(audio=0):
            for part in resampler.resample(frame):
                file.writeframes(part.to_ndarray().tobytes())
    return [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={pictures}",
        f"--use-file-for-fake-audio-capture={sound}",
    ]


def write_hands_on_hips(path, seconds=120):
    """A posed skeleton that stands still."""
    joints = {"head": (0, 0.68, 2.5), "neck": (0, 0.48, 2.5)}
    for name, (x, y, z) in HANDS_ON_HIPS.items():
        joints |= {f"{name}_left": (-x, y, z), f"{name}_right": (x, y, z)}
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["t", *(f"{name}_{axis}" for name in joints for axis in "xyz")])
        still = [value for point in joints.values() for value in point]
        rows.writerows([frame / 10, *still] for frame in range(seconds * 10))
    return path


class Performer(Screen):
    """`frames` are the kind, time and payload of each that the page has sent."""

    def __init__(self, classroom, allowed=("camera", "microphone"), viewport=CHROMEBOOK):
        device = classroom.device(viewport)
        device.grant_permissions(list(allowed))
        device.add_init_script(KEEP_TRACKS)
        super().__init__(device.new_page())
        self.frames = []
        self.page.on("websocket", lambda socket: socket.on("framesent", self._keep))
        self.page.goto(classroom.url)
        self.enter_code(classroom.code)
        expect(self.transcript).to_be_visible()
        self.indicator = self.page.get_by_role("region", name="Face and voice")
        self.figure = self.page.locator(".gr-you")

    def _keep(self, message):
        if isinstance(message, bytes):
            end = 1 + message[0]
            (t,) = struct.unpack_from("<d", message, end)
            self.frames.append((message[1:end].decode(), t, message[end + 8 :]))

    def sent(self, kind):
        return [(t, payload) for name, t, payload in self.frames if name == kind]

    def agree(self, *devices, offer="Use face and voice"):
        self.click(offer)
        for device in devices:
            self.dialog.get_by_role("checkbox", name=device).check()
        self.click("Yes, I agree")

    def switch_on(self, *devices, **offer):
        self.agree(*devices, **offer)
        expect(self.dialog).to_have_count(0)
        expect(self.indicator).to_contain_text("Picking up")

    def live_tracks(self):
        return self.page.evaluate(
            "tracks.filter((track) => track.readyState === 'live').map(({ kind }) => kind).sort()"
        )

    def unplug(self, kind):
        """Chromium's fake devices cannot be unplugged, so this fires the event that it causes."""
        self.page.evaluate(
            "(kind) => tracks.findLast((t) => t.kind === kind).dispatchEvent(new Event('ended'))",
            kind,
        )
