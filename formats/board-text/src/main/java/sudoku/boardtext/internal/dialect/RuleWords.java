package sudoku.boardtext.internal.dialect;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.boardtext.internal.text.Span;

/** The words by which a text or a name hints at a rule beyond rows, columns and boxes. */
public final class RuleWords {
    private RuleWords() {}

    /** Whether a text has so many words, and one beyond those of "Normal 9x9 sudoku rules apply" or their synonyms. */
    public static boolean sayMoreThanUsual(String text, int fewestWords) {
        int count = 0;
        boolean more = false;
        for (Matcher word = Usual.WORD.matcher(text); !(more && count >= fewestWords) && word.find(); count++) {
            more |= word.group(1) == null && !Usual.WORDS.contains(word.group().toLowerCase(Locale.ROOT));
        }
        return more && count >= fewestWords;
    }

    /** Whether a text names a kind of clue, in whole words. Diagonals that are checked are no other rule. */
    public static boolean nameClue(Span text, boolean diagonalsChecked) {
        byte[] bytes = text.bytes();
        int start = text.from();
        int hash = 0;
        for (int at = start; at <= text.to(); at++) {
            if (at < text.to() && isLetter(bytes[at])) {
                hash = 31 * hash + (bytes[at] | ' ');
                continue;
            }
            if (at - start > 1 && Clues.mayEndWith(hash) && endsWithClue(text, start, at, diagonalsChecked)) {
                return true;
            }
            start = at + 1;
            hash = 0;
        }
        return false;
    }

    /** Whether a word names a clue, alone or with the word before it. */
    private static boolean endsWithClue(Span text, int start, int end, boolean diagonalsChecked) {
        byte[] bytes = text.bytes();
        boolean besideDigit = (start > text.from() && Character.isDigit(bytes[start - 1]))
                || (end < text.to() && Character.isDigit(bytes[end]));
        if (besideDigit && end - start <= 3) {
            return false; // an id spells so short a word by chance
        }
        int mark = Math.max(start - 1, text.from());
        int before = mark;
        while (before > text.from() && isLetter(bytes[before - 1])) {
            before--;
        }
        String word = text.slice(start, end).toString().toLowerCase(Locale.ROOT);
        String pair = text.slice(before, mark).toString().toLowerCase(Locale.ROOT) + word;
        return !(diagonalsChecked && word.startsWith("diagonal"))
                && (Clues.NAMES.contains(word) || Clues.NAMES.contains(pair));
    }

    private static boolean isLetter(byte c) {
        return (char) ((c | ' ') - 'a') < 26;
    }

    /** In a class of their own, like the usual words, so that a plain board does not wait for them. */
    private static final class Clues {
        /** What players call the kinds of clue. Two words count with a mark between them, or with none. */
        private static final String WRITTEN = """
                killer,cage,thermo,thermometer,arrow,kropki,whisper,renban,knight,king,sandwich,palindrome,skyscraper,\
                jigsaw,windoku,diagonal,nabner,entropic,zipper,lockout,quadruple,xv,x sum,anti knight,anti king,\
                non consecutive,between line,region sum,modular line,white dot,black dot,disjoint group,numbered room,\
                extra region,irregular region,irregular sudoku""";

        private static final int HASHES = 1 << 16;

        /** With their plurals. */
        static final Set<String> NAMES = new HashSet<>();

        /** The hashes of their last words, so that hardly any other word of a long prompt is copied. */
        private static final BitSet LAST_WORDS = new BitSet(HASHES);

        static {
            for (String clue : WRITTEN.split(",", -1)) {
                for (String name : List.of(clue, clue.concat(clue.endsWith("ch") ? "es" : "s"))) {
                    NAMES.add(name.replace(" ", ""));
                    LAST_WORDS.set(name.replace(" ", "").hashCode() & (HASHES - 1));
                    LAST_WORDS.set(name.substring(name.indexOf(' ') + 1).hashCode() & (HASHES - 1));
                }
            }
        }

        static boolean mayEndWith(int hash) {
            return LAST_WORDS.get(hash & (HASHES - 1));
        }
    }

    private static final class Usual {
        static final Set<String> WORDS = Set.of("""
                normal standard classic classical regular usual ordinary traditional basic vanilla plain sudoku rule \
                rules apply applies the all only""".split(" ", -1));

        /** A number or a size in the group; else a word, which in a script without spaces is each character. */
        static final Pattern WORD = Pattern.compile("(\\d++(?: ?[xX×] ?\\d++)?)|[\\p{IsHan}\\p{IsHiragana}]|\\p{L}++");
    }
}
