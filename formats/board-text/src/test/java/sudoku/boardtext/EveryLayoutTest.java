package sudoku.boardtext;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import sudoku.domain.Board;
import sudoku.domain.BoxShape;

/** One suite over every layout, in every usual size and with every kind of line end. */
class EveryLayoutTest {
    enum Damage {
        DELETE,
        ADD,
        CORRUPT
    }

    @Property(seed = "1", tries = 400, shrinking = ShrinkingMode.OFF)
    void readsBackTheBoardsThatWereWritten(@ForAll Layout layout, @ForAll long seed) {
        Random random = new Random(seed);
        List<int[][]> boards = boards(1 + random.nextInt(4), random);
        String text = write(layout, tokens(layout, boards), random);

        assertThat(Reading.of(text).boards()).as(text).isEqualTo(lines(boards));
    }

    @Property(seed = "2", tries = 200, shrinking = ShrinkingMode.OFF)
    void oneDamagedCellSpoilsItsOwnBoardAlone(@ForAll Layout layout, @ForAll Damage damage, @ForAll long seed) {
        Random random = new Random(seed);
        List<int[][]> boards = boards(3, random);
        List<List<List<String>>> tokens = tokens(layout, boards);
        int size = boards.get(0).length;
        int victim = random.nextInt(3);
        List<String> row = tokens.get(victim).get(random.nextInt(size));
        switch (damage) {
            case DELETE -> row.remove(random.nextInt(size));
            case ADD -> row.add(random.nextInt(size), layout.token.apply(random.nextInt(size + 1)));
            case CORRUPT -> row.set(random.nextInt(size), wrongToken(layout, size, random));
        }
        String text = write(layout, tokens, random);

        List<String> expected = new ArrayList<>(lines(boards));
        expected.set(victim, "!");
        assertThat(Reading.of(text).boards()).as(text).isEqualTo(expected);
    }

    @Property(seed = "7", tries = 300, shrinking = ShrinkingMode.OFF)
    void aMarkInThePlaceOfACellNeverBecomesABlank(@ForAll Layout layout, @ForAll long seed) {
        Random random = new Random(seed);
        int size = RandomBoards.size(random);
        List<List<String>> board = layout.tokens(RandomBoards.valid(size, random));
        String mark = RandomBoards.pick(List.of("@~\\+<□=&/!:#'(·–".split("")), random);
        RandomBoards.pick(board, random).set(random.nextInt(size), mark);
        String text = layout.write(List.of(layout.tokens(RandomBoards.valid(size, random)), board));

        assertThat(Reading.passes(text)).as(text).isFalse();
    }

    @Property(seed = "3", tries = 150, shrinking = ShrinkingMode.OFF)
    void aFileThatIsCutOffAndScribbledOnIsReadOrRefusedAsTheFuzzerDemands(@ForAll Layout layout, @ForAll long seed) {
        Random random = new Random(seed);
        byte[] whole = write(layout, tokens(layout, boards(2, random)), random).getBytes(StandardCharsets.UTF_8);
        byte[] input = Arrays.copyOf(whole, 1 + random.nextInt(whole.length));
        for (int i = 0; i < 4; i++) {
            input[random.nextInt(input.length)] = (byte) "\n,;|\" []{}#.0".charAt(random.nextInt(13));
        }

        assertThatCode(() -> ReaderFuzzer.fuzzerTestOneInput(input)).doesNotThrowAnyException();
    }

    private static String wrongToken(Layout layout, int size, Random random) {
        boolean numbers = layout.token.apply(12).startsWith("12");
        List<String> wrong = numbers ? List.of("26", "-3", "2.5", "100") : List.of("Z", "$", "é", size < 9 ? "8" : "q");
        return wrong.get(random.nextInt(wrong.size()));
    }

    /** Shifted rows of a random order, of which any share is blank; but each row keeps two cells. */
    private static List<int[][]> boards(int count, Random random) {
        int size =
                random.nextBoolean() ? 9 : BoxShape.USUAL.get(random.nextInt(6)).size();
        List<int[][]> boards = new ArrayList<>();
        while (boards.size() < count) {
            List<Integer> values =
                    new ArrayList<>(IntStream.rangeClosed(1, size).boxed().toList());
            double blanks = random.nextInt(3) * 0.35;
            int[][] board = new int[size][size];
            for (int[] row : board) {
                Collections.shuffle(values, random);
                int kept = random.nextInt(size - 1);
                Arrays.setAll(row, c -> c != kept && c != kept + 1 && random.nextDouble() < blanks ? 0 : values.get(c));
            }
            boards.add(board);
        }
        return boards;
    }

    private static List<List<List<String>>> tokens(Layout layout, List<int[][]> boards) {
        return boards.stream().map(layout::tokens).toList();
    }

    private static String write(Layout layout, List<List<List<String>>> tokens, Random random) {
        String text = layout.write(tokens);
        text = random.nextBoolean() ? text : text.replaceAll("\n+$", "");
        return text.replace("\n", List.of("\n", "\n", "\r\n", "\r").get(random.nextInt(4)));
    }

    private static List<String> lines(List<int[][]> boards) {
        return boards.stream().map(rows -> Board.of(rows).toString()).toList();
    }
}
