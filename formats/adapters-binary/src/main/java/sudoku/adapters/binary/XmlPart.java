package sudoku.adapters.binary;

import com.fasterxml.aalto.UncheckedStreamException;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A cursor over the elements of one part of a workbook, which bounds what they cost. For one thread at a time. */
final class XmlPart implements AutoCloseable {
    private static final XMLInputFactory PARSERS = withoutEntities();

    private final XmlMeter meter;
    private final Memory memory;
    private final Set<Name> names = new HashSet<>();
    private @Nullable XMLStreamReader xml;
    private long nameBytes;
    private int depth;

    /** The depth of the element that counts as one piece, while it is open. */
    private int pieceDepth = Integer.MAX_VALUE;

    private record Name(@Nullable String prefix, @Nullable String local) {}

    XmlPart(InputStream data, Memory memory) {
        this.meter = new XmlMeter(data);
        this.memory = memory;
    }

    private static XMLInputFactory withoutEntities() {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        return factory;
    }

    /** Goes to the next element, at any depth. False at the end of the part. */
    boolean next() throws Refusal {
        return nextWithin(0);
    }

    /** Goes to the next element inside the open one at that {@link #depth}. False at the end of that one. */
    boolean nextWithin(int outer) throws Refusal {
        while (depth >= outer) {
            int event = step(null);
            if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_DOCUMENT) {
                return event == XMLStreamConstants.START_ELEMENT;
            }
        }
        return false;
    }

    /** Goes to the end of the element, and returns all the text in it. */
    String text() throws Refusal {
        StringBuilder text = new StringBuilder();
        for (int outer = depth; depth >= outer; ) {
            step(text);
        }
        return text.toString();
    }

    /** Holds the whole element to the limit for one piece, since the caller keeps what is in it. */
    int enterPiece() {
        pieceDepth = depth;
        return depth;
    }

    int depth() {
        return depth;
    }

    String name() {
        return reader().getLocalName();
    }

    String namespace() {
        return Objects.toString(reader().getNamespaceURI(), "");
    }

    /** Its value, whatever its prefix, or "". */
    String attribute(String name) {
        XMLStreamReader reader = reader();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            if (reader.getAttributeLocalName(i).equals(name)) {
                return reader.getAttributeValue(i);
            }
        }
        return "";
    }

    int number(String attribute, int otherwise) throws Refusal {
        String value = attribute(attribute);
        try {
            return value.isEmpty() ? otherwise : Integer.parseInt(value.strip());
        } catch (NumberFormatException e) {
            throw Refusal.damaged("the attribute '" + attribute + "' is no whole number");
        }
    }

    private XMLStreamReader reader() {
        return Objects.requireNonNull(xml);
    }

    private int step(@Nullable StringBuilder text) throws Refusal {
        if (depth < pieceDepth) {
            pieceDepth = Integer.MAX_VALUE;
            meter.startPiece();
        }
        meter.startEvent();
        try {
            xml = xml == null ? PARSERS.createXMLStreamReader(meter) : xml;
            int event = xml.hasNext() ? xml.next() : XMLStreamConstants.END_DOCUMENT;
            switch (event) {
                case XMLStreamConstants.START_ELEMENT -> start(xml);
                case XMLStreamConstants.END_ELEMENT -> depth--;
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA, XMLStreamConstants.SPACE -> {
                    if (text != null) {
                        meter.startText();
                        text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                    }
                }
                case XMLStreamConstants.PROCESSING_INSTRUCTION -> count("", xml.getPITarget());
                case XMLStreamConstants.ENTITY_REFERENCE -> throw Refusal.damaged("it names an XML entity");
                default -> {}
            }
            return event;
        } catch (XMLStreamException | UncheckedStreamException e) {
            meter.check();
            throw Refusal.of(e);
        }
    }

    private void start(XMLStreamReader element) throws Refusal {
        Limit.DEPTH.check(++depth);
        count(element.getPrefix(), element.getLocalName());
        for (int i = 0; i < element.getAttributeCount(); i++) {
            count(element.getAttributePrefix(i), element.getAttributeLocalName(i));
        }
        for (int i = 0; i < element.getNamespaceCount(); i++) {
            count(element.getNamespacePrefix(i), element.getNamespaceURI(i));
        }
    }

    /** The parser keeps every distinct name. */
    private void count(@Nullable String prefix, @Nullable String local) throws Refusal {
        if (names.add(new Name(prefix, local))) {
            Limit.NAMES.check(names.size());
            long bytes = 4L * (prefix + local).length();
            nameBytes += bytes;
            memory.hold(bytes);
        }
    }

    @Override
    public void close() {
        memory.free(nameBytes);
        nameBytes = 0;
        IOUtils.closeQuietly(meter);
    }
}
