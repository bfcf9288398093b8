package sudoku.adapters.format.internal.documents;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import sudoku.adapters.format.internal.documents.read.Unparsed;
import sudoku.domain.Rules;

/** Documents and links for tests. In their JSON, a single quote stands for a double one. */
public final class Samples {
    /** Its rows are 1234, 3412, 2143 and 4321. */
    public static final String SOLVED = "1234341221434321";

    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private Samples() {}

    /** An empty 4×4 grid with these keys. */
    public static String document(String keys) {
        return document(keys, Map.of());
    }

    /** The same with fields in some cells, by their place in reading order from 0. */
    public static String document(String keys, Map<Integer, String> cells) {
        String grid = IntStream.range(0, 4)
                .mapToObj(row -> IntStream.range(4 * row, 4 * row + 4)
                        .mapToObj(place -> "{" + cells.getOrDefault(place, "") + "}")
                        .collect(joining(",", "[", "]")))
                .collect(joining(",", "[", "]"));
        return ("{'size':4,'grid':" + grid + (keys.isEmpty() ? "" : "," + keys) + "}").replace('\'', '"');
    }

    /** The key that stores a solution. */
    public static String solution(String digits) {
        return digits.chars().mapToObj(Character::toString).collect(joining(",", "'solution':[", "]"));
    }

    /** The key of a killer cage on the first two cells, where {@link #SOLVED} sums to 3. */
    public static String cage(int total) {
        return "'killercage':[{'cells':['R1C1','R1C2'],'value':'" + total + "'}]";
    }

    public static String link(String json) {
        return "https://www.f-puzzles.com/?load=" + compressed(json);
    }

    /** A SudokuMaker document: an empty 4×4 grid with the usual boxes and these constraints. */
    public static String maker(String constraints) {
        return maker(
                "'size':4",
                "{},".repeat(15) + "{}",
                "{'type':0},{'type':1}" + (constraints.isEmpty() ? "" : "," + constraints));
    }

    /** The same with nothing implied. */
    public static String maker(String fields, String cells, String constraints) {
        return "{'formatVersion':'1.5.0','puzzle':{%s,'cells':[%s],'constraints':[%s]}}"
                .formatted(fields, cells, constraints)
                .replace('\'', '"');
    }

    public static String makerLink(String json) {
        return "https://sudokumaker.app/?puzzle="
                + compressed(json).replace('/', '-').replace("+", "%2B");
    }

    /** LZ-String's base64 form. */
    public static String compressed(String text) {
        StringBuilder bits = new StringBuilder();
        Map<String, Integer> codes = new HashMap<>();
        int entries = 3;
        for (int from = 0, to; from < text.length(); from = to) {
            to = from + 1;
            while (to < text.length() && codes.containsKey(text.substring(from, to + 1))) {
                to++;
            }
            String word = text.substring(from, to);
            if (codes.containsKey(word)) {
                put(codes.get(word), widthOf(entries), bits);
            } else {
                put(word.charAt(0) < 256 ? 0 : 1, widthOf(entries), bits);
                put(word.charAt(0), word.charAt(0) < 256 ? 8 : 16, bits);
                codes.put(word, entries++);
            }
            entries += from > 0 ? 1 : 0;
            if (to < text.length()) {
                // The reader learns this word one step later, after any new character.
                codes.put(text.substring(from, to + 1), entries + (codes.containsKey("" + text.charAt(to)) ? 0 : 1));
            }
        }
        put(2, widthOf(entries), bits);
        bits.append("0".repeat(5));
        return IntStream.range(0, bits.length() / 6)
                .mapToObj(at -> "" + ALPHABET.charAt(Integer.parseInt(bits, 6 * at, 6 * at + 6, 2)))
                .collect(joining());
    }

    private static int widthOf(int entries) {
        return Integer.toBinaryString(entries).length();
    }

    private static void put(int number, int width, StringBuilder bits) {
        IntStream.range(0, width).forEach(bit -> bits.append((number >> bit) & 1));
    }

    public static Variant parse(String text) {
        return Unparsed.of(1, text).parse();
    }

    /** Its rules, prepared. */
    public static Rules rulesOf(String json) {
        Variant variant = parse(json);
        return variant.grid().withClues(variant.clues());
    }
}
