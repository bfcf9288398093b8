package sudoku.adapters.binary;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.domain.Board;

/**
 * The type of an array's elements, and what each means as a cell. Immutable.
 *
 * @param kind NumPy's letter: {@code i} signed, {@code u} unsigned or {@code f} floating
 * @param width in bytes
 * @param isPadded whether a long double is known to have x86's 80 bits, with any bytes after them
 */
record NumberType(char kind, int width, ByteOrder order, boolean isPadded) {
    private static final int QUADRUPLE_BYTES = 16;
    private static final Set<String> CODES =
            Set.of("i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8", "f12", "f16");

    /** From a type string such as {@code <i8}. Anything but integers and floats is refused. */
    static NumberType of(String descr) throws IOException {
        String code = "<>|=".indexOf(descr.charAt(0)) < 0 ? descr : descr.substring(1);
        if (!CODES.contains(code)) {
            throw new IOException("an array of " + refusal(code));
        }
        ByteOrder order = descr.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        return new NumberType(code.charAt(0), Integer.parseInt(code.substring(1)), order, code.equals("f12"));
    }

    private static String refusal(String code) {
        String numbers = "; save the boards as numbers: np.save(FILE, a.astype('int8'))";
        return switch (code.isEmpty() ? ' ' : code.charAt(0)) {
            case 'O' -> "Python objects, which is a pickle and is never loaded" + numbers;
            case 'c' -> "complex numbers" + numbers;
            case 'b', '?' -> "booleans, which may be a mask or one-hot, but is no board";
            case 'S', 'U' -> "strings; save them as text: np.savetxt(FILE, a.astype(str), fmt='%s')";
            default -> "type '" + code + "'; only integers and floats are read";
        };
    }

    /** Whether only the numbers themselves show how they are laid out. */
    boolean needsSample() {
        return width == QUADRUPLE_BYTES;
    }

    /**
     * The header does not tell x86's long double from the 128 bits of other processors, and x86's zero with its padding
     * may look like any small number of 128 bits. So the whole sample decides: by one number of x86's, or else by
     * whether most of what would be exponents in 128 bits are those of cells.
     */
    NumberType asIn(byte[] sample) {
        ByteBuffer buffer = ByteBuffer.wrap(sample).order(order);
        boolean hasX86Number = false;
        int forQuadruple = 0;
        for (int at = 0; at + width <= sample.length; at += width) {
            hasX86Number |= low(buffer, at) < 0 && isExponentOfCell(x86Top(buffer, at));
            long high = high(buffer, at);
            forQuadruple += isExponentOfCell((short) (high >> 48)) ? 1 : high << 1 == 0 ? 0 : -1;
        }
        return new NumberType(kind, width, order, hasX86Number || forQuadruple < 0);
    }

    /** Whether it is near that of 1, or is that of NaN. */
    private static boolean isExponentOfCell(short top) {
        int exponent = top & 0x7FFF;
        return Math.abs(exponent - 0x3FFF) < 8 || exponent == 0x7FFF;
    }

    /** A cell for each element: a blank for -1 and NaN, and for any other what the numbering says. */
    byte[] cells(byte[] data, int elements, Numbering numbering) {
        ByteBuffer buffer = ByteBuffer.wrap(data).order(order);
        byte[] cells = new byte[elements];
        for (int i = 0; i < elements; i++) {
            int at = i * width;
            cells[i] = kind == 'f' ? cell(floating(buffer, at), numbering) : cell(integer(buffer, at), numbering);
        }
        return cells;
    }

    /** Whether the numbers are 0 and 1, and not all 0. */
    boolean isOneHot(byte[] data) {
        ByteBuffer buffer = ByteBuffer.wrap(data).order(order);
        boolean hasOne = false;
        for (int at = 0; at + width <= data.length; at += width) {
            double number = number(buffer, at);
            if (number != 0 && number != 1) {
                return false;
            }
            hasOne |= number == 1;
        }
        return hasOne;
    }

    /** So many elements from the first, as they are stored, with -1 for NaN. A fraction gives a number that is no cell. */
    int[] wholeNumbers(byte[] data, int first, int count) {
        ByteBuffer buffer = ByteBuffer.wrap(data).order(order);
        return IntStream.range(first, first + count)
                .mapToDouble(element -> number(buffer, element * width))
                .mapToInt(number ->
                        Double.isNaN(number) ? -1 : number == (int) number ? (int) number : Numbering.NO_VALUE)
                .toArray();
    }

    /** One element as a message shows it. */
    String text(byte[] data, int element) {
        ByteBuffer buffer = ByteBuffer.wrap(data).order(order);
        int at = element * width;
        if (kind != 'f') {
            return kind == 'u' ? Long.toUnsignedString(integer(buffer, at)) : Long.toString(integer(buffer, at));
        }
        double number = floating(buffer, at);
        return width <= Float.BYTES ? Float.toString((float) number) : Double.toString(number);
    }

    private byte cell(long number, Numbering numbering) {
        return number == -1 && kind != 'u' ? Board.BLANK : numbering.cell(number);
    }

    private byte cell(double number, Numbering numbering) {
        if (number == (int) number) {
            return cell((long) number, numbering);
        }
        return Double.isNaN(number) ? Board.BLANK : Numbering.NO_VALUE;
    }

    private double number(ByteBuffer buffer, int at) {
        return kind == 'f' ? floating(buffer, at) : (double) integer(buffer, at);
    }

    private long integer(ByteBuffer buffer, int at) {
        long signed = switch (width) {
            case 1 -> buffer.get(at);
            case 2 -> buffer.getShort(at);
            case 4 -> buffer.getInt(at);
            default -> buffer.getLong(at);
        };
        return kind == 'u' ? signed & (-1L >>> (Long.SIZE - 8 * width)) : signed;
    }

    private double floating(ByteBuffer buffer, int at) {
        return switch (width) {
            case 2 -> ieee(buffer.getShort(at), 5, (long) buffer.getShort(at) << 54);
            case 4 -> buffer.getFloat(at);
            case 8 -> buffer.getDouble(at);
            default -> longDouble(buffer, at);
        };
    }

    /** A short number of 128 bits leaves the low 80 empty. */
    private double longDouble(ByteBuffer buffer, int at) {
        if (isPadded || low(buffer, at) != 0 || x86Top(buffer, at) != 0) {
            return ieee(x86Top(buffer, at), 15, low(buffer, at) << 1);
        }
        return ieee((short) (high(buffer, at) >> 48), 15, high(buffer, at) << 16);
    }

    private long low(ByteBuffer buffer, int at) {
        return buffer.getLong(order == ByteOrder.LITTLE_ENDIAN ? at : at + width - 8);
    }

    private short x86Top(ByteBuffer buffer, int at) {
        return buffer.getShort(order == ByteOrder.LITTLE_ENDIAN ? at + 8 : at + width - 10);
    }

    private long high(ByteBuffer buffer, int at) {
        return buffer.getLong(order == ByteOrder.LITTLE_ENDIAN ? at + width - 8 : at);
    }

    /**
     * A float of a width that Java has no type for.
     *
     * @param top its highest 16 bits, which begin with the sign and the exponent
     * @param fraction the bits after the point, from the highest bit down
     */
    private static double ieee(short top, int exponentBits, long fraction) {
        int largest = (1 << exponentBits) - 1;
        int exponent = (top >> (15 - exponentBits)) & largest;
        double afterPoint = Math.scalb((double) (fraction >>> 1), -63);
        double magnitude;
        if (exponent == largest) {
            magnitude = fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        } else if (exponent == 0 && fraction == 0) {
            magnitude = 0;
        } else {
            double scaled = Math.scalb(Math.min(exponent, 1) + afterPoint, Math.max(exponent, 1) - largest / 2);
            magnitude = Math.max(scaled, Double.MIN_VALUE); // too small for a double is still no blank
        }
        return top < 0 ? -magnitude : magnitude;
    }
}
