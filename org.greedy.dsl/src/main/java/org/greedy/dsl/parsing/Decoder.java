package org.greedy.dsl.parsing;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.IntStream;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** Turns a file's bytes into text: UTF-8, or UTF-16 after its byte order mark. Nothing is guessed. */
public final class Decoder {
    /** A text, and the first place where its bytes are not of its encoding. */
    public record Decoded(Source source, Optional<Diagnostic> problem) {}

    private Decoder() {}

    public static Decoded decode(String name, byte[] bytes) {
        Charset charset = startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)
                ? StandardCharsets.UTF_16
                : StandardCharsets.UTF_8;
        int start = startsWith(bytes, 0xEF, 0xBB, 0xBF) ? 3 : 0;
        ByteBuffer in = ByteBuffer.wrap(bytes, start, bytes.length - start);
        CharBuffer valid = CharBuffer.allocate(bytes.length);
        boolean isValid = !charset.newDecoder().decode(in, valid, true).isError();
        Source source = new Source(name, new String(bytes, start, bytes.length - start, charset));
        int zero = source.text().indexOf(0);
        if (isValid && zero < 0) {
            return new Decoded(source, Optional.empty());
        }
        String fault = isValid ? "a zero byte" : String.format("the byte 0x%02X", bytes[in.position()]);
        String hint =
                zero >= 0 && charset == StandardCharsets.UTF_8 ? ", though it may be UTF-16 without its mark" : "";
        Span span = new Span(source, isValid ? zero : valid.position(), 1);
        String message = fault + " here is not " + charset + " text" + hint + "; save the file as UTF-8";
        return new Decoded(source, Optional.of(Diagnostic.error(span, Codes.ENCODING, message)));
    }

    /** A text in the encoding of the bytes that it replaces, with their byte order mark. */
    public static byte[] encodeLike(byte[] bytes, String text) {
        boolean isLittle = startsWith(bytes, 0xFF, 0xFE);
        if (isLittle || startsWith(bytes, 0xFE, 0xFF)) {
            return ('\uFEFF' + text).getBytes(isLittle ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE);
        }
        return (startsWith(bytes, 0xEF, 0xBB, 0xBF) ? '\uFEFF' + text : text).getBytes(StandardCharsets.UTF_8);
    }

    private static boolean startsWith(byte[] bytes, int... mark) {
        return bytes.length >= mark.length && IntStream.range(0, mark.length).allMatch(i -> bytes[i] == (byte) mark[i]);
    }
}
