package sudoku.adapters.format.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.read.Reading.PUZZLE;
import static sudoku.adapters.format.read.Reading.grid;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.adapters.format.internal.documents.Samples;

class ReaderOptionsTest {
    private static final String SIXTEEN = "123456789ABCDEFG" + ".".repeat(240);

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
        "require,perfect,'perfect'' is not one of [valid, solved, solvable, unique, minimal]'",
        "max-steps,0,is not a whole number from 1",
        "max-steps,many,is not a whole number from 1",
        "sheet,May,it is no workbook",
        "box,3by3,such as 2x3",
        "box,6x6,1 to 25 cells",
        "symbols,1123,different characters",
        "symbols,12 4,between cells",
        "symbols,12345678,needs --box",
        "regions,aaabaabbccddccdd,region 'a' has 5 cells",
        "diagonal,maybe,'maybe'' is not one of'"
    })
    void aBadOptionIsNamed(String name, String value, String message) {
        assertThatThrownBy(() -> Reading.of(PUZZLE, name, value))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void optionsMustAgreeWithEachOtherAndWithTheInput() {
        assertThatThrownBy(() -> Reading.of(PUZZLE, "box", "2x3", "symbols", "abcd"))
                .hasMessage("--box is for a 6x6 board, but --symbols for a 4x4 one");
        assertThatThrownBy(() -> Reading.of(SIXTEEN, "method", "primes"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("primes");
    }

    @Test
    void textIsRefusedWhereAnotherFormatIsNamed() {
        assertThatThrownBy(() -> Reading.of(PUZZLE, "format", "npy"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("not those of the format npy");
    }

    @Test
    void aVariantPuzzleIsUnreadable() {
        assertThat(Reading.of(Samples.link(Samples.document(Samples.cage(4)))).errors())
                .singleElement()
                .asString()
                .contains("rules of its own");
    }

    @Test
    void anInputWithNoBoardIsRefused() {
        assertThatThrownBy(() -> Reading.of("Only words."))
                .isInstanceOf(InputException.class)
                .hasMessage("no board found");
    }
}
