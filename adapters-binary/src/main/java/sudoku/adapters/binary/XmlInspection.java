package sudoku.adapters.binary;

import com.fasterxml.aalto.UncheckedStreamException;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Bounds what any XML part costs its parser, and counts what fastexcel will keep of it. */
final class XmlInspection {
    private static final XMLInputFactory PARSERS = withoutEntities();
    private static final String SHARED_STRINGS =
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml";

    private final String part;
    private final XmlMeter meter;
    private final Tally tally;
    private final RowInspection rows;
    private final Set<Name> names = new HashSet<>();
    private final StringBuilder text = new StringBuilder();
    private int depth;

    /** The row or shared string that is open, and its depth. */
    private String piece = "";

    private int pieceDepth;

    private record Name(@Nullable String prefix, @Nullable String local) {}

    private XmlInspection(String part, XmlMeter meter, Tally tally) {
        this.part = part;
        this.meter = meter;
        this.tally = tally;
        this.rows = new RowInspection(tally);
    }

    private static XMLInputFactory withoutEntities() {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        return factory;
    }

    /** Reads as far as the part is XML. If fastexcel needs the part, it stops at the same place, and says why. */
    static void run(String part, InputStream data, Tally tally) throws IOException {
        XmlMeter meter = new XmlMeter(data);
        XmlInspection inspection = new XmlInspection(part, meter, tally);
        try {
            XMLStreamReader xml = PARSERS.createXMLStreamReader(meter);
            while (xml.hasNext()) {
                inspection.step(xml);
            }
        } catch (XMLStreamException | UncheckedStreamException end) {
            meter.check();
        }
    }

    private void step(XMLStreamReader xml) throws XMLStreamException, IOException {
        if (piece.isEmpty()) {
            meter.startPiece();
        }
        meter.startEvent();
        switch (xml.next()) {
            case XMLStreamConstants.START_ELEMENT -> start(xml);
            case XMLStreamConstants.END_ELEMENT -> end(xml.getLocalName());
            case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA, XMLStreamConstants.SPACE -> {
                if (!piece.isEmpty()) {
                    meter.startText();
                    text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                }
            }
            case XMLStreamConstants.PROCESSING_INSTRUCTION -> name("", xml.getPITarget());
            default -> {}
        }
    }

    private void start(XMLStreamReader xml) throws IOException {
        Limit.DEPTH.check(++depth);
        String element = xml.getLocalName();
        names(xml);
        if (piece.isEmpty() && (element.equals("row") || element.equals("si"))) {
            piece = element;
            pieceDepth = depth;
        }
        if (piece.equals("row")) {
            rows.start(xml);
            text.setLength(0);
        }
        if (element.equals("Override") && SHARED_STRINGS.equals(xml.getAttributeValue(null, "ContentType"))) {
            tally.stringsPart = String.valueOf(xml.getAttributeValue(null, "PartName"));
        }
        if (element.equals("sheet") || element.equals("Relationship")) {
            tally.sheets += element.equals("sheet") ? 1 : 0;
            tally.hold(part.length()); // a relationship's target is kept with its folder
            for (int i = 0; i < xml.getAttributeCount(); i++) {
                if (!xml.getAttributeLocalName(i).equals("Type")) {
                    tally.hold(xml.getAttributeValue(i));
                }
            }
        }
    }

    private void end(String element) throws IOException {
        if (piece.equals("row")) {
            rows.end(element, text);
        }
        if (element.equals("si")) {
            tally.countString(part);
            tally.hold(text);
        }
        if (depth-- == pieceDepth) {
            piece = "";
            pieceDepth = 0;
            text.setLength(0);
        }
    }

    private void names(XMLStreamReader xml) throws IOException {
        name(xml.getPrefix(), xml.getLocalName());
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            name(xml.getAttributePrefix(i), xml.getAttributeLocalName(i));
        }
        for (int i = 0; i < xml.getNamespaceCount(); i++) {
            name(xml.getNamespacePrefix(i), xml.getNamespaceURI(i));
        }
    }

    private void name(@Nullable String prefix, @Nullable String local) throws IOException {
        if (names.add(new Name(prefix, local))) {
            Limit.NAMES.check(names.size());
            tally.hold(4L * (prefix + local).length());
        }
    }
}
