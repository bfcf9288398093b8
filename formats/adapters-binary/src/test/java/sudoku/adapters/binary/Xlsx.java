package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes the bytes of workbooks from the XML of their rows. Large parts are streamed, since the heap is small. */
final class Xlsx {
    private static final String TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    private static final String IDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private final Map<String, Content> parts = new LinkedHashMap<>();
    private final StringBuilder sheets = new StringBuilder();
    private final StringBuilder targets = new StringBuilder();
    private String calculation = "";

    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    static Content text(String text) {
        return out -> out.write(text.getBytes(UTF_8));
    }

    static Content repeated(int count, IntFunction<String> piece) {
        return out -> {
            StringBuilder some = new StringBuilder();
            for (int i = 0; i < count; i++) {
                if (some.append(piece.apply(i)).length() > 1 << 16 || i == count - 1) {
                    text(some.toString()).writeTo(out);
                    some.setLength(0);
                }
            }
        };
    }

    static Content between(String start, Content middle, String end) {
        return out -> {
            text(start).writeTo(out);
            middle.writeTo(out);
            text(end).writeTo(out);
        };
    }

    static String row(int number, String... cells) {
        return "<row r='" + number + "'>" + String.join("", cells) + "</row>";
    }

    static String number(String address, Object value) {
        return "<c r='" + address + "'><v>" + value + "</v></c>";
    }

    static String string(String address, String text) {
        return "<c r='" + address + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
    }

    static Xlsx of(String... rows) {
        return new Xlsx().sheet("One", text(String.join("", rows)));
    }

    /** The size that it declares is false, as that of many writers is. */
    Xlsx sheet(String name, Content rows) {
        return sheetPart(
                name, "", between("<worksheet><dimension ref='A1'/><sheetData>", rows, "</sheetData></worksheet>"));
    }

    Xlsx sheetPart(String name, String attributes, Content xml) {
        String id = "s" + parts.size();
        sheets.append("<sheet name='%s' r:id='%s' %s/>".formatted(name, id, attributes));
        targets.append("<Relationship Id='%s' Target='%s.xml'/>".formatted(id, id));
        return part("xl/" + id + ".xml", xml);
    }

    /** An Excel 5 macro module is listed among the sheets, and has no part. */
    Xlsx module() {
        sheets.append("<sheet name='Module1' r:id=''/>");
        return this;
    }

    Xlsx calculatedOnLoading() {
        calculation = "<calcPr fullCalcOnLoad='1'/>";
        return this;
    }

    Xlsx strings(Content items) {
        return part("xl/strings.xml", between("<sst>", items, "</sst>"));
    }

    Xlsx part(String name, Content content) {
        parts.put(name, content);
        return this;
    }

    byte[] bytes() throws IOException {
        String types = "<Types><Override PartName='/xl/strings.xml' ContentType='%ssharedStrings+xml'/></Types>";
        parts.putIfAbsent("[Content_Types].xml", text(types.formatted(TYPE)));
        parts.putIfAbsent(
                "xl/workbook.xml",
                text("<workbook xmlns:r='%s'><sheets>%s</sheets>%s</workbook>".formatted(IDS, sheets, calculation)));
        parts.putIfAbsent("xl/_rels/workbook.xml.rels", text("<Relationships>" + targets + "</Relationships>"));
        return zip(parts);
    }

    static byte[] zip(Map<String, Content> parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, Content> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                part.getValue().writeTo(zip);
            }
        }
        return bytes.toByteArray();
    }
}
