package sudoku.adapters.binary;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import sudoku.domain.Board;

/**
 * The type of an array's elements, and what each means as a cell. Immutable.
 *
 * @param kind NumPy's letter: {@code i} signed, {@code u} unsigned or {@code f} floating
 * @param width in bytes
 */
record NumberType(char kind, int width, ByteOrder order) {
    /** The cell of a number that no board can hold. */
    static final byte NO_VALUE = Byte.MAX_VALUE;

    private static final Set<String> CODES =
            Set.of("i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8", "f12", "f16");

    /** From a type string such as {@code <i8}. Anything but integers and floats is refused. */
    static NumberType of(String descr) throws IOException {
        String code = "<>|=".indexOf(descr.charAt(0)) < 0 ? descr : descr.substring(1);
        if (!CODES.contains(code)) {
            throw new IOException("an array of " + refusal(code));
        }
        ByteOrder order = descr.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        return new NumberType(code.charAt(0), Integer.parseInt(code.substring(1)), order);
    }

    private static String refusal(String code) {
        String numbers = "; save the boards as numbers: np.save(FILE, a.astype('int8'))";
        return switch (code.isEmpty() ? ' ' : code.charAt(0)) {
            case 'O' -> "Python objects, which is a pickle and is never loaded" + numbers;
            case 'c' -> "complex numbers" + numbers;
            case 'b', '?' -> "booleans, which may be a mask but is no board";
            case 'S', 'U' -> "strings; save them as text: np.savetxt(FILE, a.astype(str), fmt='%s')";
            default -> "type '" + code + "'; only integers and floats are read";
        };
    }

    /** A cell for each element: a blank for 0, -1 and NaN, a value that some board has, or {@link #NO_VALUE}. */
    byte[] cells(byte[] data, int elements) {
        ByteBuffer buffer = ByteBuffer.wrap(data).order(order);
        byte[] cells = new byte[elements];
        for (int i = 0; i < elements; i++) {
            cells[i] = kind == 'f' ? cell(floating(buffer, i * width)) : cell(integer(buffer, i * width));
        }
        return cells;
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

    private byte cell(long number) {
        if (number >= 0 && number <= Board.MAX_SIZE) {
            return (byte) number;
        }
        return number == -1 && kind != 'u' ? Board.BLANK : NO_VALUE;
    }

    private byte cell(double number) {
        if (number == (int) number) {
            return cell((long) number);
        }
        return Double.isNaN(number) ? Board.BLANK : NO_VALUE;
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

    /**
     * The header does not tell x86's 80 bits, padded with any bytes, from the 128 bits of other processors. A short
     * number of 128 bits leaves the low 80 empty, and has an exponent near that of 1 or else that of NaN.
     */
    private double longDouble(ByteBuffer buffer, int at) {
        boolean little = order == ByteOrder.LITTLE_ENDIAN;
        long low = buffer.getLong(little ? at : at + width - 8);
        short next = buffer.getShort(little ? at + 8 : at + width - 10);
        long high = buffer.getLong(little ? at + width - 8 : at);
        int exponent = (int) (high >>> 48) & 0x7FFF;
        boolean quadruple = width == 16 && low == 0 && next == 0;
        if (quadruple && (Math.abs(exponent - 0x3FFF) < 64 || exponent == 0x7FFF)) {
            return ieee((short) (high >> 48), 15, high << 16);
        }
        return ieee(next, 15, low << 1);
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
