package sudoku.adapters.format.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.read.Reading.PUZZLE;
import static sudoku.adapters.format.read.Reading.grid;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlphabetsTest {
    private static final String SIXTEEN = "123456789ABCDEFG".repeat(15) + ".".repeat(16);

    private static String in(String symbols, String board) {
        StringBuilder text = new StringBuilder();
        board.chars().forEach(c -> text.append(c == '.' ? '.' : symbols.charAt(Character.digit(c, 36) - 1)));
        return text.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"123456789ABCDEFG", "ABCDEFGHIJKLMNOP", "0123456789ABCDEF"})
    void eachAlphabetOf16x16IsFoundInEitherCaseAndAnyLayout(String symbols) {
        String line = in(symbols, SIXTEEN);
        for (String text : new String[] {line, grid(line, ""), "Medium\n" + grid(line, " "), "[\"" + line + "\"]"}) {
            assertThat(Reading.of(text).boards()).containsExactly(SIXTEEN);
            assertThat(Reading.of(text.toLowerCase(Locale.ROOT)).boards()).containsExactly(SIXTEEN);
            assertThat(String.join(
                            "",
                            BoardReader.open(Reading.stream(text), Reading.options(), null)
                                    .symbols()))
                    .isEqualTo(symbols);
        }
    }

    @Test
    void manyZerosAndNoGAskForSymbols() {
        String sparse = "123456789ABCDEF" + "0".repeat(241);

        assertThat(Reading.of(sparse).errors()).singleElement().asString().contains("--symbols");
        assertThat(Reading.of(sparse, "symbols", "123456789ABCDEFG").boards())
                .containsExactly(sparse.replace('0', '.'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"012345678", "WORDPLAYX", "一二三四五六七八九", "aAbBcCdDe"})
    void theUsersOwnSymbolsAreNeverBlanks(String symbols) {
        assertThat(Reading.of(in(symbols, PUZZLE), "symbols", symbols).boards()).containsExactly(PUZZLE);
        assertThat(Reading.of("Title\n" + grid(in(symbols, PUZZLE), " "), "symbols", symbols)
                        .boards())
                .containsExactly(PUZZLE);
    }

    @Test
    void aBoardOfAnotherSizeThanTheRegionsNamesThem() {
        assertThat(Reading.of(PUZZLE, "regions", "aabbaabbccddccdd").errors())
                .containsExactly("1: 81 cells; a 4x4 board has 16 (--regions sets the size)");
    }

    @Test
    void aJigsawMayHaveASizeThatBoxesCannot() {
        String five = "12345".repeat(5);

        assertThat(Reading.of(five, "regions", "aaaaa\nbbbbb\nccccc\nddddd\neeeee")
                        .boards())
                .containsExactly(five);
        assertThat(Reading.of(grid(five, " "), "regions", grid(five, ",").replace("1", "10"))
                        .boards())
                .containsExactly(five);
    }

    @ParameterizedTest
    @CsvSource({
        "require,perfect,'perfect'' is not one of [valid, solved, solvable, unique]'",
        "box,3by3,such as 2x3",
        "box,6x6,1 to 25 cells",
        "symbols,1123,different characters",
        "symbols,12 4,between cells",
        "symbols,12345678,needs --box",
        "regions,aaabaabbccddccdd,region 'a' has 5 cells",
        "diagonal,maybe,'maybe'' is not one of'"
    })
    void aBadOptionIsNamed(String name, String value, String message) {
        assertThatThrownBy(() -> Reading.options(name, value))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void optionsMustAgreeWithEachOtherAndWithTheInput() {
        assertThatThrownBy(() -> Reading.options("box", "2x3", "symbols", "abcd"))
                .hasMessage("--box is for a 6x6 board, but --symbols for a 4x4 one");
        assertThatThrownBy(() -> Reading.of(SIXTEEN, "method", "primes"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("primes");
    }
}
