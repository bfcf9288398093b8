package sudoku.benchmarks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.SplittableRandom;
import sudoku.domain.Board;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.Solutions;

/** {@code Generator lines|pairs|puzzles COUNT}: 9×9 boards on standard output, the same on every run. */
final class Generator {
    private final SplittableRandom random = new SplittableRandom(1);

    public static void main(String[] args) throws IOException {
        Generator generator = new Generator();
        try (OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16)) {
            if (args[0].equals("pairs")) {
                out.write("puzzle,solution\n".getBytes(US_ASCII));
            }
            for (int left = Integer.parseInt(args[1]); left > 0; left--) {
                switch (args[0]) {
                    case "lines" -> write(generator.mixed(), '0', '\n', out);
                    case "puzzles" -> write(generator.minimalPuzzle(), '.', '\n', out);
                    default -> {
                        byte[] answer = generator.solved();
                        write(generator.halfBlank(answer), '0', ',', out);
                        write(left % 100 == 0 ? generator.withOneWrongCell(answer) : answer, '0', '\n', out);
                    }
                }
            }
        }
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
            Solutions found = Solutions.of(Method.BITMASK.judge(Board.of(9, board, 0), Rules.classic(9)));
            board[at] = found.count() == Solutions.Count.UNIQUE ? 0 : given;
        }
        return board;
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

    private static void write(byte[] board, char blank, char end, OutputStream out) throws IOException {
        byte[] line = new byte[82];
        for (int at = 0; at < 81; at++) {
            line[at] = (byte) (board[at] == 0 ? blank : '0' + board[at]);
        }
        line[81] = (byte) end;
        out.write(line);
    }
}
