package sudoku.adapters.format.request;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import sudoku.domain.BoxShape;

/** A board in any style and size, after an echo of its puzzle and earlier drafts, with random words between them. */
class EveryReplyStyleTest {
    private static final List<Integer> SIZES = List.of(4, 6, 9, 12, 16);

    /** A board in a box is an answer, and no draft. */
    private static final List<ReplyStyle> STYLES =
            List.copyOf(EnumSet.complementOf(EnumSet.of(ReplyStyle.LATEX_BOXED)));

    private static final List<String> WORDS =
            List.of("so", "the", "row", "column", "must", "hold", "wait,", "**Final**", "(again)", "also", "naïve");

    @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
    void theLastBoardIsGotBack(@ForAll ReplyStyle style, @ForAll long seed) {
        Random random = new Random(seed);
        int[][] board = solved(SIZES.get(random.nextInt(SIZES.size())), random);
        String answer = style.write(board);
        String reply = drafts(board, random)
                + switch (random.nextInt(3)) {
                    case 0 -> answer + words(random);
                    case 1 -> "</think>\n" + answer;
                    default -> "<answer>" + answer + "</answer>" + drafts(board, random);
                };

        assertThat(report(style, board, reply))
                .as(reply)
                .contains("\"grade\":\"correct\"", "\"board\":" + json(board) + ",");
    }

    /** Without a tag, less than half a board cannot be told from the numbers in a closing remark. */
    @Property(seed = "2", tries = 150, shrinking = ShrinkingMode.OFF)
    void aBoardThatIsCutOffIsNoAnswerThoughAnEarlierDraftIsCorrect(@ForAll ReplyStyle style, @ForAll long seed) {
        Random random = new Random(seed);
        int[][] board = solved(SIZES.get(random.nextInt(SIZES.size())), random);
        int cells = board.length * board.length;
        boolean tagged = random.nextBoolean();
        int missing = 1 + random.nextInt(random.nextBoolean() ? 2 : tagged ? cells - 1 : cells / 2);

        String reply = drafts(board, random)
                + style.plain().write(board)
                + words(random)
                + (tagged ? "<answer>" : "")
                + style.upTo(board, cells - missing);

        assertThat(report(style, board, reply)).as(reply).contains("\"grade\":\"no_answer\"");
    }

    private static String report(ReplyStyle style, int[][] solution, String reply) {
        String puzzle = style.plain().write(puzzleOf(solution));
        return Grading.of(Grading.line("1", puzzle, reply), "output=json");
    }

    private static String drafts(int[][] solution, Random random) {
        StringBuilder text = new StringBuilder(words(random));
        for (int left = random.nextInt(3); left > 0; left--) {
            ReplyStyle style = STYLES.get(random.nextInt(STYLES.size()));
            text.append(style.write(random.nextBoolean() ? puzzleOf(solution) : solved(solution.length, random)))
                    .append(words(random));
        }
        return text.toString();
    }

    private static String words(Random random) {
        return Stream.generate(() -> WORDS.get(random.nextInt(WORDS.size())))
                .limit(2 + random.nextInt(8))
                .collect(joining(" ", "\n", random.nextBoolean() ? ":\n" : ".\n\n"));
    }

    private static int[][] solved(int size, Random random) {
        BoxShape box = BoxShape.usualFor(size).orElseThrow();
        List<Integer> values =
                new ArrayList<>(IntStream.rangeClosed(1, size).boxed().toList());
        Collections.shuffle(values, random);
        int[][] board = new int[size][size];
        for (int row = 0; row < size; row++) {
            int shift = box.columns() * row + row / box.rows();
            Arrays.setAll(board[row], column -> values.get((shift + column) % size));
        }
        return board;
    }

    private static int[][] puzzleOf(int[][] solution) {
        int[][] puzzle = Arrays.stream(solution).map(int[]::clone).toArray(int[][]::new);
        for (int i = 0; i < puzzle.length; i++) {
            puzzle[i][i] = 0;
        }
        return puzzle;
    }

    private static String json(int[][] board) {
        return Arrays.deepToString(board).replace(" ", "");
    }
}
