package sudoku.boardtext.internal.sniff;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.dialect.Dialect;

/** The alphabets that boards of a size may be written in, and what a reading must show for one to be taken. */
public final class Alphabets {
    /** The sizes that need no option, the commonest first. */
    public static final List<Integer> SIZES = List.of(9, 4, 6, 16, 12, 25);

    private static final Map<Integer, List<Alphabet>> BY_SIZE = new ConcurrentHashMap<>();

    private Alphabets() {}

    /** Of two that read as much, the earlier one is taken. */
    static List<Alphabet> candidates(int size, Options options) {
        return options.symbols() != null ? List.of(options.symbols()) : usualFor(size);
    }

    public static List<Alphabet> usualFor(int size) {
        return BY_SIZE.computeIfAbsent(size, Alphabets::make);
    }

    private static List<Alphabet> make(int size) {
        if (size <= 9) {
            return List.of(Alphabet.numbers(size));
        }
        // Zeros are not counted in a trial, so that a board with too many gets the message on them.
        return size == 16
                ? List.of(
                        Alphabet.numbers(size),
                        Alphabet.of("0123456789ABCDEF"),
                        Alphabet.A_TO_P,
                        Alphabet.letters(size))
                : List.of(Alphabet.numbers(size), Alphabet.letters(size));
    }

    /** 0-F needs a 0 and a letter. */
    static boolean fits(Trial trial) {
        return !isZeroToF(trial.dialect) || ((trial.values & 1 << 1) != 0 && trial.values >= 1 << 11);
    }

    static Dialect asFound(Dialect dialect, Options options) {
        boolean guessed = options.symbols() == null && isZeroToF(dialect);
        return guessed
                ? dialect.with(new Notation(Alphabet.ZERO_TO_F, options.sizeSetBy(), options.grading()))
                : dialect;
    }

    private static boolean isZeroToF(Dialect dialect) {
        return dialect.notation().alphabet().symbols().equals(Alphabet.ZERO_TO_F.symbols());
    }
}
