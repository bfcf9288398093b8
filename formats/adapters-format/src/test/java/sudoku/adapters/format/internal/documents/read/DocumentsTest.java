package sudoku.adapters.format.internal.documents.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.internal.documents.Samples.document;
import static sudoku.adapters.format.internal.documents.Samples.link;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.format.internal.documents.Samples;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;

class DocumentsTest {
    private static final String A = document("'title':'A'");
    private static final String B = document("'title':'B'");

    private static final String MAKER = Samples.maker("").replace("\"size\"", "\"name\":\"M\",\"size\"");

    private static List<String> read(String input) {
        return read(stream(input));
    }

    private static String pretty(String json) {
        return json.replace(",\"", ",\n \"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", "\r\r\n"})
    void eachLineHasALinkOrAFaultOfItsOwn(String end) {
        String input = String.join(end, "# mine", link(A), "", "words", link(B).substring(0, 60), "  " + link(B));

        assertThat(read(input))
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo("2 A"),
                        words -> assertThat(words).startsWith("4 the line has no puzzle's link"),
                        cut -> assertThat(cut).startsWith("5 the link is cut short"),
                        last -> assertThat(last).isEqualTo("6 B"));
    }

    @Test
    void commentsAndEmptyLinesAreCounted() throws IOException {
        Documents documents = requireNonNull(
                Head.of(stream(("#\n\n" + link(A) + "\n").repeat(9)), false).documents());

        int count = 0;
        for (List<Unparsed> batch = documents.next(); !batch.isEmpty(); batch = documents.next()) {
            count += batch.size();
        }

        assertThat(count).isEqualTo(9);
        assertThat(documents.skippedLines()).isEqualTo(18);
    }

    @Test
    void aBrokenLineOfJsonLinesCostsNoOtherItsReport() {
        assertThat(read(A.substring(0, 30) + "\n" + A + "\n{\"size\":4}\n" + A + B + "\n" + B))
                .containsExactly(
                        "1 the puzzle's text is cut short; copy it again, whole",
                        "2 A",
                        "3 this is no puzzle from f-puzzles, which has 'size' and 'grid', nor from SudokuMaker",
                        "4 the puzzle's text is damaged at character " + (A.length() + 1) + "; copy it again, whole",
                        "5 B");
    }

    @Test
    void documentsMaySpanLinesAloneOrInAList() {
        assertThat(read("# mine\n" + pretty(A) + "\n" + pretty(B))).containsExactly("2 A", "5 B");
        assertThat(read("[" + A + ",\n" + pretty(B) + "]")).containsExactly("1 A", "2 B");
        assertThat(read("[\n" + A + ",\n\"" + link(B) + "\"\n]")).containsExactly("2 A", "3 B");
    }

    @Test
    void aMemberOfAListThatIsNoDocumentIsAFault() {
        assertThat(read("[" + A + ",7,[1,2]," + B + "]"))
                .hasSize(4)
                .startsWith("1 A")
                .endsWith("1 B");
    }

    @Test
    void aListThatBreaksOffEndsAfterTheDocumentsBefore() {
        assertThat(read("[" + A + ",\n" + B.substring(0, 40)))
                .containsExactly("1 A", "2 breaks off: the puzzle's text is cut short; copy it again, whole");
    }

    @Test
    void aWrappedDocumentIsRefused() {
        assertThat(read(A + "\n{\"data\":" + B + "}")).last().asString().contains("wrapped");
    }

    static Stream<String> records() {
        return Stream.of(
                "{\"puzzle\":" + A + ",\"response\":\"no\"}\n" + B + "\n",
                "[{\"id\":1,\n\"puzzle\":" + pretty(A) + ",\"response\":\"no\"}]",
                "{\"puzzle\":" + MAKER + ",\"response\":\"no\"}",
                "{\"puzzle\":\"" + A.replace("\"", "\\\"") + "\",\"response\":\"no\"}",
                "{\"puzzle\":\"" + link(A) + "\",\"response\":\"no\"}",
                "{\"formatVersion\":2,\"puzzle\":\"" + Samples.SOLVED + "\"}",
                "puzzle,response\n" + link(A) + ",no",
                link(A) + "," + Samples.SOLVED,
                "7\t\"" + Samples.SOLVED + "\"\t" + link(A),
                Samples.SOLVED + ",https://sudokupad.app/ab12cd34ef");
    }

    @ParameterizedTest
    @MethodSource("records")
    void aLinkOrADocumentInAFieldIsLeftToTheReaderOfRecords(String input) {
        assertThat(Head.of(stream(input), false).documents()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Dawn: %s", "try %s today", "Dawn, by Ann, 2024-05-01; %s", "[Dawn, no. 2](%s)", "%s,Dawn"})
    void aLinkWithAFewWordsAroundItIsStillALink(String line) {
        assertThat(read(line.formatted(link(A)) + "\n" + line.formatted(Samples.makerLink(MAKER))))
                .containsExactly("1 A", "2 M");
    }

    @Test
    void bothFormatsMayShareAnInput() {
        assertThat(read(MAKER + "\n" + A)).containsExactly("1 M", "2 A");
        assertThat(read("[" + pretty(MAKER) + "," + A + "]")).hasSize(2).first().isEqualTo("1 M");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\n", "{\"puzzle\":\"12\",\n", "{\"a\":{\"b\":1}\n", "{\"size\":4,\"grid\":[[{}]]}\n"})
    void onceTheFieldsAreNamedNoFirstLineKeepsALivePipeWaiting(String line) {
        assertThat(Head.of(thenSilent(line), true).documents()).isNull();
    }

    @Test
    void aDocumentWhoseProseHasALinkIsStillItself() {
        assertThat(read(document("'title':'A','ruleset':'See " + link(B) + "'")))
                .containsExactly("1 A");
    }

    @Test
    void aDocumentPastTheLimitCostsNoOtherItsReport() {
        String half = "x".repeat(Unparsed.MAX_LENGTH / 2);
        String huge = document("'author':'" + half + "','ruleset':'" + half + "'");

        assertThat(read(A + "\n" + huge + "\n" + B)).containsExactly("1 A", "2 the line is longer than 1 MiB", "3 B");
        assertThat(read("[" + huge + "," + B + "]")).containsExactly("1 the document is longer than 1 MiB", "1 B");
    }

    @Test
    void aStreamThatFailsDoesSoAfterItsDocuments() {
        assertThat(read(new SequenceInputStream(stream(A + "\n" + B), failing())))
                .containsExactly("1 A", "2 breaks off: no more");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1234341221434321\n",
                "{\"puzzle\":\"12343\n",
                "# mine\n\n1234341221434321\r",
                "{\"board\":\"1234341221434321\",\"note\":\"\\\"{\"}\n",
                "[{\"grid\":[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]},\n",
                "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]\n"
            })
    void aClassicBoardOnALivePipeIsNotKeptWaiting(String input) throws IOException {
        Head head = Head.of(thenSilent(input), false);

        assertThat(head.documents()).isNull();
        assertThat(head.readNBytes(input.length())).isEqualTo(input.getBytes(UTF_8));
    }

    @Test
    void aPuzzleOnALivePipeIsNotKeptWaiting() throws IOException {
        for (String input : List.of(link(A) + "\r\n# next\n", A + "\n", pretty(A) + "\n", "[" + A)) {
            assertThat(requireNonNull(Head.of(thenSilent(input), false).documents())
                            .next())
                    .hasSize(1);
        }
    }

    @Test
    void anotherInputKeepsEveryByteAndItsFailure() throws IOException {
        String input = "{" + "x".repeat(100_000);
        Head head = Head.of(stream(input), false);
        Head broken = Head.of(new SequenceInputStream(stream("12"), failing()), false);

        assertThat(head.readAllBytes()).isEqualTo(input.getBytes(UTF_8));
        assertThat(broken.readNBytes(2)).containsExactly('1', '2');
        assertThatThrownBy(broken::read).hasMessage("no more");
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    /** For each document of an input, its line and then its title or its fault. Last comes where it breaks off. */
    private static List<String> read(InputStream in) {
        Documents documents = requireNonNull(Head.of(in, false).documents());
        List<String> read = new ArrayList<>();
        try {
            for (List<Unparsed> batch = documents.next(); !batch.isEmpty(); batch = documents.next()) {
                batch.forEach(document -> read.add(document.line() + " " + titleOrFault(document)));
            }
        } catch (IOException broken) {
            read.add(documents.line() + " breaks off: " + broken.getMessage());
        }
        return read;
    }

    private static String titleOrFault(Unparsed document) {
        try {
            return document.parse().title();
        } catch (UnreadablePuzzleException refused) {
            return String.valueOf(refused.getMessage());
        }
    }

    private static InputStream failing() {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("no more");
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return read();
            }
        };
    }

    /** It hands over a few bytes at a time, and fails the test where a pipe would block. */
    private static InputStream thenSilent(String input) {
        InputStream bytes = stream(input);
        return new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("reads byte by byte");
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                assertThat(bytes.available()).as("bytes left in the pipe").isPositive();
                return bytes.read(into, offset, Math.min(length, 7));
            }
        };
    }
}
