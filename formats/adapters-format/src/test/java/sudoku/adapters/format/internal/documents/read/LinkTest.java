package sudoku.adapters.format.internal.documents.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.internal.documents.Samples.compressed;
import static sudoku.adapters.format.internal.documents.Samples.document;
import static sudoku.adapters.format.internal.documents.Samples.link;
import static sudoku.adapters.format.internal.documents.Samples.parse;

import java.net.URLEncoder;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.format.internal.documents.Samples;

class LinkTest {
    private static final String TITLE = "Crème brûlée 🔥 ~~~ ÿÿÿ >>> ??? øû¾ >>~ ~>~";
    private static final String DATA = compressed(document("'title':'" + TITLE + "'"));

    static Stream<String> forms() {
        assertThat(DATA).startsWith("N4Ig").contains("+", "/");
        String escaped = URLEncoder.encode(DATA, UTF_8);
        return Stream.of(
                DATA,
                "fpuzzles" + DATA,
                "https://www.f-puzzles.com/?load=" + DATA + "==",
                "f-puzzles.com/?load=" + escaped + "%3D&solve=1",
                "https://f-puzzles.com/?load=" + URLEncoder.encode(escaped, UTF_8),
                "https://sudokupad.app/fpuz" + DATA.replace('+', ' ') + "?setting-nogrid=1",
                "https://sudokupad.app/fpuzzles" + DATA + "#top",
                "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + escaped,
                "[100% mine, of 2024-05-01](https://f-puzzles.com/?load=" + DATA + ").",
                "{\"url\":\"https:\\/\\/f-puzzles.com\\/?load=" + DATA.replace("/", "\\/") + "\"}",
                DATA + " and some words");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormOfALongLinkCarriesTheSameDocument(String link) {
        assertThat(Head.isLink(link)).isTrue();
        assertThat(parse(link).title()).isEqualTo(TITLE);
    }

    @Test
    void decompressesWhatTheJavaScriptLibraryCompressed() {
        assertThat(new LzString("BYUwNmD2AEDukCcwBMg=").decompress()).isEqualTo("hello world");
    }

    @Test
    void anyTextSurvivesCompression() {
        Random random = new Random(1);
        for (int length = 0; length < 300; length++) {
            StringBuilder text = new StringBuilder();
            random.ints(length, 0, 1 + length % 5).forEach(letter -> text.append("abé€\uD83D".charAt(letter)));

            assertThat(new LzString(compressed(text.toString())).decompress()).isEqualTo(text.toString());
        }
    }

    @Test
    void aLinkThatIsCutAnywhereSaysSo() {
        for (int length = 0; length < DATA.length(); length++) {
            String cut = "https://f-puzzles.com/?load=" + DATA.substring(0, length);

            assertThatThrownBy(() -> parse(cut)).hasMessageContaining("cut short");
        }
    }

    @Test
    void aCodeThatTheDictionaryLacksIsDamage() {
        assertThatThrownBy(() -> parse("N4Ig" + "/".repeat(40))).hasMessageContaining("damaged");
    }

    @Test
    void theTextMayBeExactlyAsLongAsTheLimit() {
        StringBuilder full = new StringBuilder();
        new Random(1).ints(Unparsed.MAX_LENGTH / 32, 0, 2).forEach(bit -> full.append(("" + bit).repeat(32)));

        assertThat(new LzString(compressed(full.toString())).decompress()).hasSize(Unparsed.MAX_LENGTH);
        assertThatThrownBy(new LzString(compressed(full + "0"))::decompress).hasMessageContaining("1 MiB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            https://sudokupad.app/ab12cd34ef                                    | short link
            sudokupad.app/setter/ctc-tribute?setting-nogrid=1                   | short link
            http://tinyurl.com/abc123                                           | short link
            sudokupad.app/ctcN4IgzglgXgpiBcBOANA                                | SudokuPad's own format
            sclN4SwJgXA                                                         | SudokuPad's own format
            https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb9s4EL37Vwg8 | Penpa
            .Cage~3~R1C1~R1C2.AntiKnight                                        | Interactive-Sudoku-Solver
            """)
    void aLinkWithNoRulesIsRefusedByItsName(String link, String name) {
        assertThat(Head.isLink(link)).isTrue();
        assertThatThrownBy(() -> parse(link)).hasMessageContainingAll(name, "?load=");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "boards/today.txt",
                "https://puzzles.example/?s=1234341221434321",
                "from https://sudokupad.app/ab12cd34ef",
                "1234341221434321,aN4IgzglgXgpiBcBOANA"
            })
    void otherTextIsNoLink(String text) {
        assertThat(Head.isLink(text)).isFalse();
    }

    @Test
    void dataOfAnotherProgramIsNotTakenForAPuzzle() {
        assertThatThrownBy(() -> parse(compressed("{\"size\":4,\"cells\":[]}"))).hasMessageContaining("'grid'");
    }

    @Test
    void aSudokuMakerLinkIsReadInEachOfItsForms() {
        String link = Samples.makerLink(Samples.maker("").replace("\"size\"", "\"name\":\"" + TITLE + "\",\"size\""));
        String data = link.substring(link.indexOf('=') + 1);

        assertThat(data).startsWith("N4IgZg9g").contains("-", "%2B");
        assertThat(List.of(link, data, link.replace("%2B", "+"), link.replace("%2B", " ") + "&x=1"))
                .allMatch(Head::isLink)
                .allMatch(form -> parse(form).title().equals(TITLE));
        assertThatThrownBy(() -> parse(link.substring(0, 34))).hasMessageContaining("cut short");
    }

    @Test
    void aSmallerBoardBesideALinkIsNotTakenForItsTitle() {
        String link = Samples.makerLink(Samples.maker("'size':9", "{},".repeat(80) + "{}", ""));

        assertThatThrownBy(() -> parse(Samples.SOLVED + " # " + link)).hasMessageContaining("beside its link");
        assertThat(parse("message 123456789012345678: " + link).size()).isEqualTo(9);
    }

    @Test
    void nothingBesideALinkGoesUnchecked() {
        String link = link(document(""));

        assertThatThrownBy(() -> parse(link + " " + link)).hasMessageContaining("several links");
        assertThatThrownBy(() -> parse("sclN4SwJgXA " + link)).hasMessageContaining("several links");
        assertThatThrownBy(() -> parse(link + "," + Samples.SOLVED)).hasMessageContaining("beside its link");
        assertThatThrownBy(() -> parse(Samples.SOLVED + " " + link)).hasMessageContaining("beside its link");
    }
}
