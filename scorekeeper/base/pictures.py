"""Reading a picture that somebody uploads, such as a logo or the photo of a list."""

from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from typing import IO, TYPE_CHECKING

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _

if TYPE_CHECKING:
    from PIL import Image

MAX_MEGABYTES = 20
MAX_JPEG_MEGAPIXELS = 65
# Only a JPEG can be made small while it is decoded. The others take their full size in memory.
MAX_MEGAPIXELS = 25
# Pillow knows many more, and hands some of them to other programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")


@dataclass(frozen=True)
class Picture:
    content: bytes
    # `png` if it is transparent anywhere, else `jpeg`. It serves as a file's ending too.
    format: str
    width: int
    height: int

    @property
    def content_type(self) -> str:
        return f"image/{self.format}"


def read_picture(file: IO[bytes], *, longest_side: int, field: str = "file") -> Picture:
    """Upright and small, with nothing but its pixels: no place, time or camera. A refusal names `field`."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    if file.seek(0, 2) > MAX_MEGABYTES * 2**20:
        raise _too_large(field)
    file.seek(0)
    try:
        with Image.open(file, formats=_FORMATS) as source:
            limit = MAX_JPEG_MEGAPIXELS if source.format in ("JPEG", "MPO") else MAX_MEGAPIXELS
            if source.width * source.height > limit * 10**6:
                raise _too_large(field)
            source.draft(None, (longest_side, longest_side))
            ImageOps.exif_transpose(source, in_place=True)
            return _encoded(_small_in_srgb(source, longest_side))
    except RuleError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(field) from None
    except UnidentifiedImageError:
        text = _(
            "This file cannot be read as a picture. Save it as JPEG or PNG; SVG, PDF and HEIC will not do."
        )
        raise RuleError("no-picture", text, field) from None
    except (OSError, RuntimeError, SyntaxError, ValueError) as error:
        text = _("This picture is damaged or incomplete. Save it again, or choose another.")
        raise RuleError("damaged-picture", text, field) from error


def _small_in_srgb(image: "Image.Image", longest_side: int) -> "Image.Image":
    from PIL import Image, ImageCms

    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        # A scanner's 16 bits of grey, which `convert` would clip to white.
        image = image.convert("I").point(lambda value: value / 257)
    mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    target = "RGBA" if mode == "RGBA" else "RGB"
    if profile:
        # The profile is dropped with the rest, so a print shop's colours are converted first.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=target) or image
    return image.convert(target)


def _encoded(image: "Image.Image") -> Picture:
    image.info.clear()
    out = BytesIO()
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        image.save(out, "PNG")
        return Picture(out.getvalue(), "png", *image.size)
    image.convert("RGB").save(out, "JPEG", quality=85, subsampling=0, optimize=True)
    return Picture(out.getvalue(), "jpeg", *image.size)


def _too_large(field: str) -> RuleError:
    text = _(
        "A picture can have %(megabytes)s MB and %(megapixels)s megapixels; as a JPEG, %(jpeg)s megapixels.",
        megabytes=MAX_MEGABYTES,
        megapixels=MAX_MEGAPIXELS,
        jpeg=MAX_JPEG_MEGAPIXELS,
    )
    return RuleError("too-large", text, field)
