package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * The table in which a workbook keeps each distinct text, held as UTF-8 with four bytes more for each. It is cut into
 * pages, since a small heap may have no one place for it. Immutable once read.
 */
final class SharedStrings {
    static final SharedStrings NONE = new SharedStrings(0, 0);

    private static final int PAGE = 64 << 10;

    private final byte[][] pages;

    /** Where each string starts, and last where they end. */
    private final int[] starts;

    private SharedStrings(int count, int bytes) {
        pages = new byte[bytes / PAGE + 1][];
        Arrays.setAll(pages, page -> new byte[Math.min(PAGE, bytes - page * PAGE)]);
        starts = new int[count + 1];
    }

    /** Measures the table first, so that the host is asked once, before any of it is held. */
    static SharedStrings read(Archive archive, String part, Memory memory) throws Refusal {
        int count = 0;
        int bytes = 0;
        try (XmlPart xml = archive.xml(part)) {
            for (; nextString(xml); count++) {
                bytes += richText(xml, xml.enterPiece()).getBytes(UTF_8).length;
                Limit.HELD.check(bytes + (long) Integer.BYTES * count);
            }
        }
        memory.hold(bytes + (long) Integer.BYTES * count);
        SharedStrings strings = new SharedStrings(count, bytes);
        try (XmlPart xml = archive.xml(part)) {
            for (int index = 0; nextString(xml); index++) {
                strings.put(index, richText(xml, xml.enterPiece()).getBytes(UTF_8));
            }
        }
        return strings;
    }

    private static boolean nextString(XmlPart xml) throws Refusal {
        while (xml.next()) {
            if (xml.name().equals("si")) {
                return true;
            }
        }
        return false;
    }

    /** The runs of text in the open element at that depth, without their guides to pronunciation. */
    static String richText(XmlPart xml, int depth) throws Refusal {
        StringBuilder text = new StringBuilder();
        while (xml.nextWithin(depth)) {
            switch (xml.name()) {
                case "t" -> text.append(xml.text());
                case "rPh" -> xml.text();
                default -> {}
            }
        }
        return text.toString();
    }

    private void put(int index, byte[] text) {
        int start = starts[index];
        for (int i = 0; i < text.length; i++) {
            pages[(start + i) / PAGE][(start + i) % PAGE] = text[i];
        }
        starts[index + 1] = start + text.length;
    }

    /** The string that a cell names by its number. */
    String get(String number) throws Refusal {
        int index;
        try {
            index = Integer.parseInt(number.strip());
        } catch (NumberFormatException e) {
            index = -1;
        }
        if (index < 0 || index >= starts.length - 1) {
            throw Refusal.damaged("a cell names a shared string that it lacks");
        }
        int start = starts[index];
        byte[] text = new byte[starts[index + 1] - start];
        for (int i = 0; i < text.length; i++) {
            text[i] = pages[(start + i) / PAGE][(start + i) % PAGE];
        }
        return new String(text, UTF_8);
    }
}
