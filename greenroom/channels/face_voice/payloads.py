"""The `picture` and `sound` frames of the wire. The catalogue loads this, so imports wait."""

from io import BytesIO

from greenroom.affect.signals import SAMPLE_RATE, Picture, SignalKind, Sound

SMALLEST_SIDE = 48
LARGEST_SIDE = 1280
MOST_PIXELS = 1280 * 720
_MOST_SOUND_BYTES = 2 * SAMPLE_RATE


def decode_picture(t: float, payload: bytes) -> Picture:
    import numpy as np
    from PIL.JpegImagePlugin import JpegImageFile

    try:
        # This reads the header alone.
        image = JpegImageFile(BytesIO(payload))
    except (OSError, SyntaxError, ValueError):
        raise ValueError("a picture must be a JPEG") from None
    width, height = image.size
    if max(image.size) > LARGEST_SIDE or width * height > MOST_PIXELS:
        raise ValueError(f"a picture may be 1280x720 at most, but this is {width}x{height}")
    if min(image.size) < SMALLEST_SIDE:
        raise ValueError(f"a picture must be 48x48 at least, but this is {width}x{height}")
    # Each of a progressive JPEG's scans, of which it may have thousands, is a pass over it all.
    if "progressive" in image.info:
        raise ValueError("a picture must be a baseline JPEG, but this is progressive")
    image.draft("L", None)
    try:
        return Picture(t, np.asarray(image if image.mode == "L" else image.convert("L")))
    except OSError:
        raise ValueError("the picture's JPEG is damaged or cut short") from None


def decode_sound(t: float, payload: bytes) -> Sound:
    import numpy as np

    if len(payload) % 2 or not 0 < len(payload) <= _MOST_SOUND_BYTES:
        raise ValueError(
            f"sound must be up to a second of 16-bit samples, but this is {len(payload)} bytes"
        )
    return Sound(t, np.frombuffer(payload, "<i2") / np.float32(32768))


PICTURE = SignalKind("picture", "camera", decode_picture, max_bytes=200_000, max_per_second=30)
SOUND = SignalKind("sound", "microphone", decode_sound, _MOST_SOUND_BYTES, max_per_second=50)
