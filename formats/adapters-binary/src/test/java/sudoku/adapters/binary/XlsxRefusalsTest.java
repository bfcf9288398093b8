package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.binary.Xlsx.number;
import static sudoku.adapters.binary.Xlsx.row;
import static sudoku.adapters.binary.Xlsx.string;
import static sudoku.adapters.binary.Xlsx.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.adapters.format.InputFormat.Parts;

class XlsxRefusalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            quizzes.npy         | x                                              | a NumPy archive (.npz); unzip it
            mimetype            | application/vnd.oasis.opendocument.spreadsheet | an OpenDocument file such as .ods; save it as
            boards.csv          | 1234341221434321                               | a zip file that is no Excel workbook
            [Content_Types].xml | <Types/>                                       | a zip file that is no Excel workbook
            """)
    void anotherKindOfZipFileIsRefusedByName(String part, String content, String refusal) throws IOException {
        assertRefused(Xlsx.zip(Map.of(part, text(content))), refusal);
    }

    @Test
    void anEmptyZipFileAndABinaryWorkbookAreRefusedByName() throws IOException {
        assertThat(BinaryFormat.XLSX.recognises(Xlsx.zip(Map.of()))).isTrue();
        assertRefused(Xlsx.zip(Map.of()), "a zip file that is no Excel workbook");
        assertRefused(Xlsx.of().part("xl/workbook.bin", text("x")).bytes(), "(.xlsb)");
    }

    @Test
    void strictOpenXmlIsRefusedByName() throws IOException {
        String workbook = "<workbook xmlns='http://purl.oclc.org/ooxml/spreadsheetml/main'/>";

        assertRefused(Xlsx.of().part("xl/workbook.xml", text(workbook)).bytes(), "a Strict Open XML workbook");
    }

    /** The fields of a part in the zip file's directory: flags, method, checksum, and size once inflated. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            8,  0x80001,    encrypted
            8,  0xc0000,    packed in an unusual way
            16, 1,          does not match its size or checksum
            24, 10,         does not match its size or checksum
            24, 0x10000001, inflates to more than 256 MiB
            24, 0x0fffffff, inflates to more than 256 MiB
            """)
    void whatTheDirectorySaysOfAPartIsChecked(int field, int value, String refusal) throws IOException {
        byte[] workbook = Xlsx.of(row(1, number("A1", 1))).bytes();
        int entry = new String(workbook, ISO_8859_1).indexOf("PK\1\2");
        ByteBuffer.wrap(workbook).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + field, value);

        assertRefused(workbook, refusal);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <row><c r='ZZZZZZ1'/></row>                 | past column XFD
            <row><c r='B1'/><c r='B1'/></row>           | out of order
            <row r='2000000000'/>                       | past row 1048576
            <row><c t='s'><v>2000000000</v></c></row>   | a shared string that it lacks
            <row><c t='s'><v>-1</v></c></row>           | a shared string that it lacks
            <row><c t='q'><v>1</v></c></row>            | a cell is of an unknown type
            """)
    void aPlaceOrTypeThatCannotBeIsRefused(String row, String refusal) throws IOException {
        assertRefused(Xlsx.of(row).strings(text("<si><t>a</t></si>")).bytes(), refusal);
    }

    @Test
    void sharedStringsThatCannotBeFoundAreNoBlanks() throws IOException {
        Xlsx workbook = Xlsx.of(row(1, "<c t='s'><v>0</v></c>")).part("xl/other.xml", text("<sst><si/></sst>"));

        assertRefused(workbook.bytes(), "a shared string that it lacks");
    }

    @Test
    void aSheetThatIsMissingIsNamed() throws IOException {
        byte[] workbook =
                Xlsx.of().part("xl/_rels/workbook.xml.rels", text("<none/>")).bytes();

        assertRefused(workbook, "sheet 'One': the workbook is damaged: one of its parts is missing");
    }

    @Test
    void noEntityIsResolved(@TempDir Path folder) throws IOException {
        Path value = Files.writeString(folder.resolve("value"), "resolved");
        Path dtd = Files.writeString(folder.resolve("dtd"), "<!ENTITY e 'resolved'>");
        for (String doctype : List.of(
                "[<!ENTITY e 'resolved'>]",
                "[<!ENTITY e SYSTEM '" + value.toUri() + "'>]",
                "SYSTEM '" + dtd.toUri() + "'")) {
            String xml = "<!DOCTYPE worksheet %s><worksheet><sheetData>%s</sheetData></worksheet>"
                    .formatted(doctype, row(1, string("A1", "1&e;2")));
            byte[] workbook = new Xlsx().sheetPart("One", "", text(xml)).bytes();

            assertThat(Reading.sheets(workbook)).noneMatch(text -> text.contains("resolved"));
            assertRefused(workbook, "the workbook cannot be read");
        }
    }

    @Test
    void noTemporaryFileIsLeftWhetherAWorkbookIsRefusedOrStillOpen() throws IOException {
        List<Path> before = temporaryFiles();
        byte[] workbook = Xlsx.of(row(1, number("A1", 1))).bytes();

        assertRefused(Xlsx.zip(Map.of("a", text("b"))), "no Excel workbook");
        try (Parts open = BinaryFormat.XLSX.open(new ByteArrayInputStream(workbook), OptionalInt.empty())) {
            assertThat(open.next()).isNotNull();
            assertThat(temporaryFiles()).isEqualTo(before);
        }
    }

    private static List<Path> temporaryFiles() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("java.io.tmpdir")))) {
            return files.filter(file -> file.toString().endsWith(".xlsx")).toList();
        }
    }

    static void assertRefused(byte[] workbook, String cause) {
        assertThat(Reading.sheets(workbook))
                .last()
                .asString()
                .startsWith("error: ")
                .contains(cause);
    }
}
