package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The table in which a workbook keeps each distinct text, held as UTF-8. Immutable once read. */
final class SharedStrings {
    static final SharedStrings NONE = new SharedStrings(new byte[0][]);

    /** The heap of a string beside its text: an array's header and padding, and its place in the table. */
    private static final int STRING_BYTES = 27;

    private final byte[][] strings;

    private SharedStrings(byte[][] strings) {
        this.strings = strings;
    }

    /** Measures the table first, so that the host is asked once, before any of it is held. */
    static SharedStrings read(Archive archive, String part, Memory memory) throws Refusal {
        int count = 0;
        long bytes = 0;
        try (XmlPart xml = archive.xml(part)) {
            for (; nextString(xml); count++) {
                bytes += STRING_BYTES + richText(xml, xml.enterPiece()).getBytes(UTF_8).length;
                Limit.HELD.check(bytes);
            }
        }
        memory.hold(bytes);
        byte[][] strings = new byte[count][];
        try (XmlPart xml = archive.xml(part)) {
            for (int index = 0; nextString(xml); index++) {
                strings[index] = richText(xml, xml.enterPiece()).getBytes(UTF_8);
            }
        }
        return new SharedStrings(strings);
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

    /** The string that a cell names by its number. */
    String get(String number) throws Refusal {
        try {
            return new String(strings[Integer.parseInt(number.strip())], UTF_8);
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw Refusal.damaged("a cell names a shared string that it lacks");
        }
    }
}
