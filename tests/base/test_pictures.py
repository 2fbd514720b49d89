"""What people really upload."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms

from scorekeeper.base.pictures import read_picture
from scorekeeper.engines.errors import RuleError

RED, BLUE = (255, 0, 0), (0, 0, 255)


def flag():
    """Red on the left, blue on the right."""
    image = Image.new("RGB", (200, 100), BLUE)
    image.paste(RED, (0, 0, 100, 100))
    return image


def saved(image, kind, **options):
    image.save(out := BytesIO(), kind, **options)
    return out.getvalue()


def read(content, side=100):
    return Image.open(BytesIO(read_picture(BytesIO(content), longest_side=side).content))


def refusal(content):
    with pytest.raises(RuleError) as caught:
        read(content)
    return caught.value.code


def about(colour):
    return pytest.approx(colour, abs=12)


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        *(("RGB", kind, {}) for kind in ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")),
        ("RGB", "JPEG", {"progressive": True}),
        ("RGB", "JPEG", {"icc_profile": b"damaged"}),
        ("RGB", "JPEG", {"icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()}),
        ("RGB", "MPO", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}),
        ("RGB", "GIF", {"save_all": True, "append_images": [Image.new("RGB", (200, 100))]}),
        ("CMYK", "JPEG", {}),
        ("CMYK", "TIFF", {"compression": "tiff_lzw"}),
        ("P", "PNG", {}),
        ("RGBA", "PNG", {}),
    ],
)
def test_every_usual_kind_gives_the_same_small_picture(mode, kind, options):
    small = read(saved(flag().convert(mode), kind, **options))
    assert (small.format, small.size) == ("JPEG", (100, 50))
    assert (small.getpixel((20, 25)), small.getpixel((80, 25))) == (about(RED), about(BLUE))


@pytest.mark.parametrize(("mode", "value", "grey"), [("I;16", 32896, 128), ("L", 128, 128), ("1", 1, 255)])
def test_a_scan_keeps_its_grey(mode, value, grey):
    assert read(saved(Image.new(mode, (40, 40), value), "PNG")).getpixel((5, 5)) == about((grey,) * 3)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_photo_is_turned_upright_and_loses_where_it_was_taken(kind):
    exif = Image.Exif()
    # 6 asks for a quarter turn to the right, which brings the left side to the top.
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = 6, "Secretphone"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"Secretplace"
    photo = saved(flag(), kind, exif=exif, comment="Secretnote", xmp=b"Secretxmp")
    assert b"Secret" in photo
    assert b"Secret" not in read_picture(BytesIO(photo), longest_side=100).content
    upright = read(photo)
    assert (upright.size, dict(upright.getexif())) == ((50, 100), {})
    assert (upright.getpixel((25, 20)), upright.getpixel((25, 80))) == (about(RED), about(BLUE))


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP"])
def test_a_transparent_ground_stays_so_and_nothing_is_enlarged(kind):
    logo = Image.new("RGBA", (40, 40))
    logo.paste((*RED, 255), (0, 0, 20, 40))
    small = read(saved(logo, kind))
    assert (small.format, small.size) == ("PNG", (40, 40))
    assert (small.getpixel((5, 5))[3], small.getpixel((35, 5))[3]) == (255, 0)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"<svg xmlns='http://www.w3.org/2000/svg'/>",
        b"%PDF-1.7",
        b"\0\0\0\x18ftypheic",
        b"%!PS-Adobe-3.0 EPSF",
    ],
)
def test_what_is_no_picture_is_refused(content):
    assert refusal(content) == "no-picture"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"])
def test_an_upload_that_broke_off_is_refused(kind):
    whole = saved(Image.linear_gradient("L").resize((64, 64)).convert("RGB"), kind)
    assert {refusal(whole[: len(whole) * tenths // 10]) for tenths in (1, 3, 5)} <= {
        "damaged-picture",
        "no-picture",
    }


def test_a_whole_file_with_damaged_pixels_is_refused():
    head, mark, pixels = saved(flag(), "AVIF").partition(b"mdat")
    assert refusal(head + mark + bytes(len(pixels))) == "damaged-picture"


def test_the_limits():
    assert refusal(saved(flag(), "JPEG") + bytes(20 * 2**20)) == "too-large"
    assert refusal(saved(Image.new("1", (5001, 5000)), "PNG")) == "too-large"
