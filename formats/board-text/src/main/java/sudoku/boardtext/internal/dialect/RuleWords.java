package sudoku.boardtext.internal.dialect;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words by which a text or a name hints at a rule beyond rows, columns and boxes. */
public final class RuleWords {
    /** What players call the kinds of clue. Two words count with any marks between them, or with none. */
    private static final List<String> CLUES = List.of("""
            killer,cage,thermo,thermometer,arrow,kropki,whisper,renban,knight,king,sandwich,palindrome,skyscraper,\
            jigsaw,windoku,diagonal,nabner,entropic,zipper,lockout,quadruple,xv,x sum,anti knight,anti king,\
            non consecutive,between line,region sum,modular line,white dot,black dot,disjoint group,numbered room,\
            extra region,irregular region,irregular sudoku""".split(",", -1));

    private static final Set<String> JOINED =
            CLUES.stream().map(clue -> clue.replace(" ", "")).collect(Collectors.toUnmodifiableSet());

    private static final int HASHES = 1 << 16;

    /** The hashes of the words that may end a clue's name, so that no other word of a long prompt is copied. */
    private static final BitSet LAST_WORDS = lastWords();

    private static final Set<String> USUAL_RULES = Set.of("""
            normal standard classic classical regular usual ordinary traditional basic vanilla plain sudoku rule \
            rules apply applies the all only""".split(" ", -1));

    private RuleWords() {}

    /** Whether a text has a word beyond those of "Normal 9x9 sudoku rules apply" and their synonyms. */
    public static boolean sayMoreThanUsual(String text) {
        return hasWords(text, 1);
    }

    /** The same, for a text of at least so many words. */
    static boolean hasWords(String text, int fewest) {
        int count = 0;
        boolean more = false;
        for (Matcher word = Patterns.WORD.matcher(text); !(more && count >= fewest) && word.find(); count++) {
            more |= word.group(1) == null && !USUAL_RULES.contains(word.group().toLowerCase(Locale.ROOT));
        }
        return more && count >= fewest;
    }

    /** Whether a text names a kind of clue, in whole words. Diagonals that are checked are no other rule. */
    static boolean nameClue(String text, boolean diagonalsChecked) {
        int previousStart = 0;
        int previousEnd = 0;
        for (int at = 0; at < text.length(); at++) {
            int start = at;
            int hash = 0;
            for (; at < text.length() && isLetter(text.charAt(at)); at++) {
                hash = 31 * hash + (text.charAt(at) | ' ');
            }
            if (at == start) {
                continue;
            }
            if (LAST_WORDS.get(hash & (HASHES - 1)) && !isPartOfAnId(text, start, at)) {
                String word = text.substring(start, at);
                String pair = start - previousEnd == 1 ? text.substring(previousStart, previousEnd) + word : word;
                if (isClue(word, diagonalsChecked) || isClue(pair, diagonalsChecked)) {
                    return true;
                }
            }
            previousStart = start;
            previousEnd = at;
        }
        return false;
    }

    private static boolean isClue(String written, boolean diagonalsChecked) {
        String word = written.toLowerCase(Locale.ROOT).replaceFirst("(?<=ch)es$|s$", "");
        return JOINED.contains(word) && !(diagonalsChecked && word.equals("diagonal"));
    }

    /** Two letters between digits spell a word by chance. */
    private static boolean isPartOfAnId(String text, int start, int end) {
        return end - start <= 3
                && ((start > 0 && Character.isDigit(text.charAt(start - 1)))
                        || (end < text.length() && Character.isDigit(text.charAt(end))));
    }

    private static boolean isLetter(char c) {
        return (char) ((c | ' ') - 'a') < 26;
    }

    private static BitSet lastWords() {
        List<String> words = new ArrayList<>(JOINED);
        CLUES.forEach(clue -> words.add(clue.substring(clue.indexOf(' ') + 1)));
        BitSet hashes = new BitSet(HASHES);
        for (String word : words) {
            for (String ending : List.of("", "s", "es")) {
                hashes.set((word + ending).hashCode() & (HASHES - 1));
            }
        }
        return hashes;
    }

    /** In a class of its own, so that a plain board does not wait for it. */
    private static final class Patterns {
        /** A number or a size in the group; else a word, which in a script without spaces is each character. */
        static final Pattern WORD = Pattern.compile("(\\d++(?: ?[xX×] ?\\d++)?)|[\\p{IsHan}\\p{IsHiragana}]|\\p{L}++");
    }
}
