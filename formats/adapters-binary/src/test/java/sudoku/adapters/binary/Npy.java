package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Makes the bytes of {@code .npy} files. */
final class Npy {
    private Npy() {}

    static byte[] int8(String shape, String cells) {
        return array("|i1", false, shape, values(cells));
    }

    static byte[] array(String descr, boolean fortran, String shape, byte[] data) {
        String dict = "{'descr': '%s', 'fortran_order': %s, 'shape': %s, }";
        return join(header(1, dict.formatted(descr, fortran ? "True" : "False", shape)), data);
    }

    static byte[] header(int version, String dict) {
        int lengthBytes = version == 1 ? 2 : 4;
        String padded = dict + " ".repeat(63 - (8 + lengthBytes + dict.length()) % 64) + "\n";
        ByteBuffer header =
                ByteBuffer.allocate(8 + lengthBytes + padded.length()).order(ByteOrder.LITTLE_ENDIAN);
        header.put("\u0093NUMPY".getBytes(ISO_8859_1)).putShort((short) version).putInt(padded.length());
        return header.put(8 + lengthBytes, padded.getBytes(ISO_8859_1)).array();
    }

    /** A byte for each cell of one-line boards. */
    static byte[] values(String cells) {
        byte[] values = new byte[cells.length()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) Math.max(0, Character.digit(cells.charAt(i), Character.MAX_RADIX));
        }
        return values;
    }

    static byte[] join(byte[]... pieces) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (byte[] piece : pieces) {
            joined.writeBytes(piece);
        }
        return joined.toByteArray();
    }
}
