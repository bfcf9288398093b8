package sudoku.adapters.binary;

import static java.util.stream.Collectors.joining;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** The sheets of a workbook, and the strings and styles that they share. For one thread at a time. */
final class Workbook implements Closeable {
    private static final String STRICT = "http://purl.oclc.org/ooxml/";

    /** The heap of a sheet's or a relationship's objects, beside their text. */
    private static final int ENTRY_BYTES = 160;

    private static final int NAMES_SHOWN = 20;

    private final Archive archive;
    private final Memory memory;
    private final List<Sheet> sheets = new ArrayList<>();
    private SharedStrings strings = SharedStrings.NONE;
    private Styles styles = Styles.NONE;
    private boolean calculatesOnLoad;

    /** @param part where its cells are stored */
    record Sheet(String name, String part) {}

    private Workbook(Archive archive, Memory memory) {
        this.archive = archive;
        this.memory = memory;
    }

    /** @param only the name of the one sheet to read, or empty for all */
    static Workbook open(InputStream in, Optional<String> only, Memory memory) throws IOException {
        Workbook workbook = new Workbook(Archive.open(in, memory), memory);
        try {
            workbook.readParts();
            if (only.isPresent()) {
                workbook.keepOnly(only.get());
            }
            return workbook;
        } catch (IOException | RuntimeException e) {
            workbook.close();
            throw e;
        }
    }

    private void readParts() throws Refusal {
        String main = "xl/workbook.xml";
        String stringsPart = "xl/sharedStrings.xml";
        String stylesPart = "xl/styles.xml";
        try (XmlPart xml = archive.xml(Archive.CONTENT_TYPES)) {
            while (xml.next()) {
                String type = xml.name().equals("Override") ? xml.attribute("ContentType") : "";
                String part = resolve("", xml.attribute("PartName"));
                if (type.endsWith(".main+xml") && (type.contains("spreadsheetml") || type.contains("ms-excel"))) {
                    main = part;
                } else if (type.endsWith("spreadsheetml.sharedStrings+xml")) {
                    stringsPart = part;
                } else if (type.endsWith("spreadsheetml.styles+xml")) {
                    stylesPart = part;
                }
            }
        }
        if (archive.has(main)) {
            readSheets(main);
        }
        if (sheets.isEmpty()) {
            throw Archive.noWorkbook();
        }
        strings = archive.has(stringsPart) ? SharedStrings.read(archive, stringsPart, memory) : strings;
        styles = archive.has(stylesPart) ? Styles.read(archive, stylesPart, memory) : styles;
    }

    private void readSheets(String main) throws Refusal {
        Map<String, String> parts = relationships(main);
        long inflated = 0;
        try (XmlPart xml = archive.xml(main)) {
            while (xml.next()) {
                if (xml.namespace().startsWith(STRICT)) {
                    throw new Refusal("a Strict Open XML workbook; save it as an Excel Workbook (.xlsx), or as CSV");
                }
                if (xml.name().equals("calcPr")) {
                    calculatesOnLoad = List.of("1", "true").contains(xml.attribute("fullCalcOnLoad"));
                }
                if (xml.name().equals("sheet") && !xml.attribute("id").isEmpty()) { // an old macro module has no part
                    String name = CellText.ofString(xml.attribute("name"));
                    Sheet sheet = new Sheet(name, parts.getOrDefault(xml.attribute("id"), ""));
                    memory.hold(ENTRY_BYTES + 2L * sheet.name.length());
                    sheets.add(sheet);
                    inflated += archive.has(sheet.part) ? archive.size(sheet.part) : 0;
                    Limit.INFLATED.check(inflated); // all sheets may name the same part
                }
            }
        }
    }

    /** A spreadsheet allows no two names that differ only in letter case, so any case will do. */
    private void keepOnly(String name) throws Refusal {
        if (sheets.stream().noneMatch(sheet -> sheet.name.equalsIgnoreCase(name))) {
            String names = sheets.stream()
                    .limit(NAMES_SHOWN)
                    .map(sheet -> "'" + sheet.name + "'")
                    .collect(joining(", ", "", sheets.size() > NAMES_SHOWN ? ", ..." : ""));
            throw new Refusal("--sheet names '" + name + "', but the workbook has only " + names);
        }
        sheets.removeIf(sheet -> !sheet.name.equalsIgnoreCase(name));
    }

    /** The parts that one part refers to, by their ids. */
    private Map<String, String> relationships(String part) throws Refusal {
        int nameAt = part.lastIndexOf('/') + 1;
        String folder = part.substring(0, nameAt);
        Map<String, String> targets = new HashMap<>();
        try (XmlPart xml = archive.xml(folder + "_rels/" + part.substring(nameAt) + ".rels")) {
            while (xml.next()) {
                String id = xml.attribute("Id");
                String target = resolve(folder, xml.attribute("Target"));
                memory.hold(ENTRY_BYTES + 2L * (id.length() + target.length()));
                targets.put(id, target);
            }
        }
        return targets;
    }

    private static String resolve(String folder, String target) {
        String part = FilenameUtils.normalize(target.startsWith("/") ? target.substring(1) : folder + target, true);
        return part == null ? "" : part;
    }

    /** In order, hidden ones too. */
    List<Sheet> sheets() {
        return sheets;
    }

    SheetRows rows(Sheet sheet) throws Refusal {
        return new SheetRows(archive.xml(sheet.part), strings, styles, calculatesOnLoad);
    }

    @Override
    public void close() throws IOException {
        archive.close();
    }
}
