package sudoku.benchmarks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import sudoku.domain.Board;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.Solutions;

/**
 * {@code Generator KIND COUNT}: 9×9 boards on standard output, the same on every run. The kinds are {@code lines},
 * {@code pairs}, {@code puzzles}, {@code replies}, {@code variants}, and each {@link Layout}, which holds the boards of
 * {@code lines}.
 */
final class Generator {
    private static final String REASONING =
            "Box 5 still needs 2, 6 and 8. Column 4 has an 8, so try the 6 at r5c4.\\n".repeat(18);

    private final SplittableRandom random = new SplittableRandom(1);
    private final List<byte[][]> puzzlesAndSolutions = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        Generator generator = new Generator();
        try (OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16)) {
            for (int number = 1, count = Integer.parseInt(args[1]); number <= count; number++) {
                out.write(generator.next(args[0], number).getBytes(US_ASCII));
            }
        }
    }

    private String next(String kind, int number) {
        return switch (kind) {
            case "lines" -> text(mixed(), '0') + "\n";
            case "puzzles" -> text(minimalPuzzle(), '.') + "\n";
            case "pairs" -> (number == 1 ? "puzzle,solution\n" : "") + pair(number % 100 == 1);
            case "replies" -> reply(number);
            case "variants" -> new VariantPuzzle(Board.of(9, solved(), 0), random).json() + "\n";
            default -> Layout.valueOf(kind.toUpperCase(Locale.ROOT)).write(number, text(mixed(), '0'));
        };
    }

    private String pair(boolean wrong) {
        byte[] answer = solved();
        return text(halfBlank(answer), '0') + "," + text(wrong ? withOneWrongCell(answer) : answer, '0') + "\n";
    }

    /** About 1.5 KB of JSON, to one of a thousand unique puzzles. Every second answer has a wrong cell. */
    private String reply(int number) {
        while (puzzlesAndSolutions.size() < 1000) {
            byte[] solution = solved();
            byte[] puzzle = halfBlank(solution);
            if (isUnique(puzzle)) {
                puzzlesAndSolutions.add(new byte[][] {puzzle, solution});
            }
        }
        byte[][] chosen = puzzlesAndSolutions.get(random.nextInt(puzzlesAndSolutions.size()));
        byte[] answer = number % 2 == 0 ? withOneWrongCell(chosen[1].clone()) : chosen[1];
        return "{\"id\":" + number + ",\"puzzle\":\"" + text(chosen[0], '.') + "\",\"response\":\"" + REASONING
                + "<answer>" + Layout.rows(text(answer, '0'), " ", "\\n") + "</answer>\"}\n";
    }

    /** Solved, half blank or wrong in one cell, a third each. */
    byte[] mixed() {
        return switch (random.nextInt(3)) {
            case 0 -> solved();
            case 1 -> halfBlank(solved());
            default -> withOneWrongCell(solved());
        };
    }

    private byte[] solved() {
        int[] values = shuffled(9);
        int[] rows = shuffledInThrees();
        int[] columns = shuffledInThrees();
        byte[] board = new byte[81];
        for (int at = 0; at < 81; at++) {
            int row = rows[at / 9];
            board[at] = (byte) (values[(3 * row + row / 3 + columns[at % 9]) % 9] + 1);
        }
        return board;
    }

    private byte[] halfBlank(byte[] solved) {
        byte[] board = solved.clone();
        for (int at = 0; at < 81; at++) {
            board[at] = random.nextBoolean() ? board[at] : 0;
        }
        return board;
    }

    private byte[] withOneWrongCell(byte[] board) {
        int at = random.nextInt(81);
        board[at] = (byte) ((board[at] + random.nextInt(8)) % 9 + 1);
        return board;
    }

    /** Unique, and with no given to spare. */
    private byte[] minimalPuzzle() {
        byte[] board = solved();
        for (int at : shuffled(81)) {
            byte given = board[at];
            board[at] = 0;
            board[at] = isUnique(board) ? 0 : given;
        }
        return board;
    }

    private static boolean isUnique(byte[] puzzle) {
        Solutions found = Solutions.of(Method.BITMASK.judge(Board.of(9, puzzle, 0), Rules.classic(9)));
        return found.count() == Solutions.Count.UNIQUE;
    }

    private int[] shuffledInThrees() {
        int[] order = new int[9];
        int at = 0;
        for (int group : shuffled(3)) {
            for (int member : shuffled(3)) {
                order[at++] = 3 * group + member;
            }
        }
        return order;
    }

    private int[] shuffled(int count) {
        int[] order = new int[count];
        for (int i = 0; i < count; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    private static String text(byte[] board, char blank) {
        byte[] line = new byte[81];
        for (int at = 0; at < 81; at++) {
            line[at] = (byte) (board[at] == 0 ? blank : '0' + board[at]);
        }
        return new String(line, US_ASCII);
    }
}
