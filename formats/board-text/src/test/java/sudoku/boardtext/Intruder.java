package sudoku.boardtext;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static sudoku.boardtext.RandomBoards.pick;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;

/** One invalid board, in any layout, size and encoding and amid any words, to add to an input that passes. */
record Intruder(String text, Charset charset) {
    private static final List<String> BEFORE = List.of(
            "",
            "",
            "\n",
            "And one more, from page 12:\n",
            "My second try was ",
            "2031-05-06 07:08:09 WARN attempt=",
            "https://puzzles.example/play?b=",
            "Rätsel Nr. 7: ",
            "答案是");
    private static final List<String> AFTER = List.of("", "", "\n", "\nThat is all.", " unless I slipped", "&level=3");
    private static final List<Charset> CHARSETS =
            List.of(UTF_8, UTF_8, UTF_8, UTF_8, UTF_8, UTF_16, UTF_16LE, Charset.forName("windows-1252"));

    static Intruder any(Random random) {
        Layout layout = pick(List.of(Layout.values()), random);
        int[][] board = RandomBoards.invalid(RandomBoards.size(random), random);
        String text = pick(BEFORE, random)
                + layout.write(List.of(layout.tokens(board))).stripTrailing()
                + pick(AFTER, random)
                + "\n";
        Charset charset = pick(CHARSETS, random);
        return new Intruder(text, charset.newEncoder().canEncode(text) ? charset : UTF_8);
    }

    /** The input with this on lines of its own, at the first end of a line from an offset on, or at the start. */
    byte[] into(byte[] input, int offset) {
        int at = offset;
        while (at > 0 && at < input.length && input[at - 1] != '\n') {
            at++;
        }
        byte[] lineEnd = at > 0 && input[at - 1] != '\n' ? new byte[] {'\n'} : new byte[0];
        byte[] added = text.getBytes(charset);
        return ByteBuffer.allocate(input.length + lineEnd.length + added.length)
                .put(input, 0, at)
                .put(lineEnd)
                .put(added)
                .put(input, at, input.length - at)
                .array();
    }
}
