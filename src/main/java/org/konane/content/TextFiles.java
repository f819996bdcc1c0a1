package org.konane.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.text.Normalizer;
import org.konane.rules.InvalidInputException;

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
public final class TextFiles {
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    private TextFiles() {}

    /** Reading from it throws {@link CharacterCodingException} at bytes that are not text. */
    public static BufferedReader reader(InputStream source) throws IOException {
        BufferedInputStream bytes = new BufferedInputStream(source);
        bytes.mark(2);
        Charset charset = charsetOf(bytes.read(), bytes.read());
        bytes.reset();
        BufferedReader text = new BufferedReader(new InputStreamReader(bytes, charset.newDecoder()));
        text.mark(1);
        if (text.read() != BYTE_ORDER_MARK) {
            text.reset();
        }
        return text;
    }

    /** The whole text in NFC with {@code \n} line ends. */
    public static String decode(byte[] bytes) {
        try (BufferedReader reader = reader(new ByteArrayInputStream(bytes))) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return Normalizer.normalize(text.toString().replaceAll("\r\n?", "\n"), Normalizer.Form.NFC);
        } catch (IOException fault) {
            throw unreadable(fault);
        }
    }

    /** Says in plain words why a file could not be read. */
    public static InvalidInputException unreadable(IOException fault) {
        if (fault instanceof NoSuchFileException) {
            return new InvalidInputException("there is no such file");
        }
        if (fault instanceof AccessDeniedException) {
            return new InvalidInputException("reading it is not permitted");
        }
        if (fault instanceof CharacterCodingException) {
            return new InvalidInputException("it is not UTF-8 or UTF-16 text: save it as UTF-8");
        }
        return new InvalidInputException("it cannot be read: " + fault.getMessage());
    }

    /** Without a mark, UTF-16 gives itself away by the zero byte of its first character. */
    private static Charset charsetOf(int first, int second) {
        if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return UTF_8;
    }
}
