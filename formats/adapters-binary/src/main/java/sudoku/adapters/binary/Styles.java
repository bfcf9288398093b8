package sudoku.adapters.binary;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import sudoku.adapters.binary.internal.sheet.Area.Side;
import sudoku.adapters.binary.internal.sheet.Border;

/** The border of each cell style of a workbook. Immutable once read. */
final class Styles {
    static final Styles NONE = new Styles();

    private static final Set<String> HEAVY = Set.of("medium", "thick", "double");
    private static final int ENTRY_BYTES = 96;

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
        Set<Side> sides = EnumSet.noneOf(Side.class);
        Set<Side> heavy = EnumSet.noneOf(Side.class);
        for (int depth = xml.depth(); xml.nextWithin(depth); ) {
            Side side = switch (xml.name()) {
                case "top" -> Side.TOP;
                case "bottom" -> Side.BOTTOM;
                case "left", "start" -> Side.LEFT;
                case "right", "end" -> Side.RIGHT;
                default -> null;
            };
            String style = xml.attribute("style");
            if (side != null && !style.isEmpty() && !style.equals("none")) {
                sides.add(side);
                if (HEAVY.contains(style)) {
                    heavy.add(side);
                }
            }
        }
        return new Border(sides, heavy);
    }

    private static Border at(List<Border> borders, int index) {
        return index >= 0 && index < borders.size() ? borders.get(index) : Border.NONE;
    }

    Border border(int style) {
        return at(byStyle, style);
    }
}
