"""Sign-writer's capitals, five dots by seven."""

from art.canvas import Box, Canvas, Ink

# A row of dots to each pair of hex digits, from the top.
_GLYPHS = {
    "A": "0e11111f111111", "B": "1e09090e09091e", "C": "0e11101010110e", "D": "1e09090909091e",
    "E": "1f09080e08091f", "F": "1f09080e08081c", "G": "0e11101711110f", "H": "1111111f111111",
    "I": "0e04040404040e", "J": "0702020212120c", "K": "11121418141211", "L": "1c08080808091f",
    "M": "111b1515111111", "N": "11191915131311", "O": "0e11111111110e", "P": "1e09090e08081c",
    "Q": "0e11111115120d", "R": "1e11111e141211", "S": "0f11100e01111e", "T": "1f15040404040e",
    "U": "1111111111110e", "V": "111111110a0a04", "W": "11111115151b11", "X": "11110a040a1111",
    "Y": "11110a0404040e", "Z": "1f11020408111f", "&": "0c12140815120d", "$": "040f140e051e04",
    "0": "0e11131519110e", "1": "040c040404040e", "5": "1f101e0101110e", "7": "1f010204080808",
    "2": "0e11010608101f", "3": "1e01010e01011e", "4": "02060a121f0202", "6": "0e10101e11110e",
    "8": "0e11110e11110e", "9": "0e11110f01010e", "-": "0000000e000000", " ": "00000000000000",
}  # fmt: skip


def write(canvas: Canvas, text: str, box: Box, ink: Ink, size: int = 1) -> None:
    """Centres the text in the box. Large letters get heavy serifs and a drop shadow."""
    serif = size + size // 2
    heights = [serif, *[size] * 5, serif]
    left = box.middle - (6 * len(text) - 1) * size // 2
    top = box.y + (box.height + sum(heights)) // 2
    dots = [
        Box(left + (6 * place + column) * size, top - sum(heights[: row + 1]), size, heights[row])
        for place, letter in enumerate(text)
        for row, bits in enumerate(bytes.fromhex(_GLYPHS[letter]))
        for column in range(5)
        if bits & 0x10 >> column
    ]
    if size > 1:
        dots = [dot._replace(width=dot.width + 1) for dot in dots]
        for dot in dots:
            canvas.lighten(dot._replace(x=dot.x - 1, y=dot.y - 1), -0.22)
    for dot in dots:
        canvas.fill(dot, ink)
