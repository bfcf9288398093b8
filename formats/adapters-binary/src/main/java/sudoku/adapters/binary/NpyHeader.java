package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What stands before an array's data: a version, a length, and a Python dict with three keys in any order. */
record NpyHeader(NumberType type, boolean fortranOrder, List<Long> shape) {
    static final String MAGIC = "\u0093NUMPY";

    private static final int MAX_BYTES = 1 << 20;
    private static final Pattern DESCR = entry("descr", "['\"]([^'\"]{1,32})['\"]");
    private static final Pattern FIELDS = entry("descr", "\\[");
    private static final Pattern ORDER = entry("fortran_order", "(True|False)");
    private static final Pattern SHAPE = entry("shape", "\\(([\\dL,\\s]{0,200})\\)"); // Python 2 wrote (9L, 9L)
    private static final Pattern LENGTH = Pattern.compile("\\d+");

    private static Pattern entry(String key, String value) {
        return Pattern.compile("['\"]" + key + "['\"]\\s*:\\s*" + value);
    }

    /** Reads on from the end of the magic bytes. */
    static NpyHeader read(InputStream in) throws IOException {
        long major = littleEndian(in, 1);
        long minor = littleEndian(in, 1);
        if (major < 1 || major > 3) {
            throw new IOException("version %s.%s of the .npy format; only 1 to 3 are read".formatted(major, minor));
        }
        long length = littleEndian(in, major == 1 ? 2 : 4);
        if (length > MAX_BYTES) {
            throw new IOException("the .npy header is longer than 1 MiB");
        }
        // Version 3 is UTF-8, but only in the names of fields, and those are refused.
        String dict = new String(bytes(in, (int) length), ISO_8859_1);
        if (FIELDS.matcher(dict).find()) {
            throw new IOException("a structured array; save the field that holds the boards: np.save(FILE, a['NAME'])");
        }
        return new NpyHeader(
                NumberType.of(value(DESCR, "descr", dict)),
                value(ORDER, "fortran_order", dict).equals("True"),
                lengths(value(SHAPE, "shape", dict)));
    }

    private static String value(Pattern entry, String key, String dict) throws IOException {
        Matcher found = entry.matcher(dict);
        if (!found.find()) {
            throw damaged(key);
        }
        return found.group(1);
    }

    private static List<Long> lengths(String tuple) throws IOException {
        try {
            return LENGTH.matcher(tuple)
                    .results()
                    .map(length -> Long.valueOf(length.group()))
                    .toList();
        } catch (NumberFormatException tooLong) {
            throw damaged("shape");
        }
    }

    private static IOException damaged(String key) {
        return new IOException("the .npy header is damaged: its '" + key + "' cannot be read");
    }

    private static long littleEndian(InputStream in, int width) throws IOException {
        byte[] bytes = bytes(in, width);
        long number = 0;
        for (int i = 0; i < width; i++) {
            number |= (bytes[i] & 0xFFL) << (8 * i);
        }
        return number;
    }

    private static byte[] bytes(InputStream in, int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        if (bytes.length < count) {
            throw new IOException("the .npy header is cut short");
        }
        return bytes;
    }
}
