package sudoku.adapters.binary;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sudoku.adapters.binary.internal.sheet.Border;
import sudoku.adapters.binary.internal.sheet.Border.Weight;

/** The border of each cell style of a workbook. Immutable once read. */
final class Styles {
    static final Styles NONE = new Styles();

    private static final Set<String> HEAVY = Set.of("medium", "thick", "double");
    private static final int ENTRY_BYTES = 40;

    private final List<Border> byStyle = new ArrayList<>();

    private Styles() {}

    static Styles read(Archive archive, String part, Memory memory) throws Refusal {
        Styles styles = new Styles();
        List<Border> borders = new ArrayList<>();
        try (XmlPart xml = archive.xml(part)) {
            while (xml.next()) {
                String list = xml.name();
                int depth = xml.depth();
                while ((list.equals("borders") || list.equals("cellXfs")) && xml.nextWithin(depth)) {
                    if (xml.name().equals("border")) {
                        memory.hold(ENTRY_BYTES);
                        borders.add(border(xml));
                    } else if (xml.name().equals("xf")) {
                        memory.hold(ENTRY_BYTES);
                        styles.byStyle.add(at(borders, xml.number("borderId", 0)));
                    }
                }
            }
        }
        return styles;
    }

    private static Border border(XmlPart xml) throws Refusal {
        Weight top = Weight.NONE;
        Weight left = Weight.NONE;
        Weight bottom = Weight.NONE;
        Weight right = Weight.NONE;
        for (int depth = xml.depth(); xml.nextWithin(depth); ) {
            Weight weight = weight(xml.attribute("style"));
            switch (xml.name()) {
                case "top" -> top = weight;
                case "left", "start" -> left = weight;
                case "bottom" -> bottom = weight;
                case "right", "end" -> right = weight;
                default -> {}
            }
        }
        return new Border(top, left, bottom, right);
    }

    private static Weight weight(String style) {
        if (style.isEmpty() || style.equals("none")) {
            return Weight.NONE;
        }
        return HEAVY.contains(style) ? Weight.HEAVY : Weight.LIGHT;
    }

    private static Border at(List<Border> borders, int index) {
        return index >= 0 && index < borders.size() ? borders.get(index) : Border.NONE;
    }

    Border border(int style) {
        return at(byStyle, style);
    }
}
