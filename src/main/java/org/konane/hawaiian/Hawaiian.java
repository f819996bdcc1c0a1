package org.konane.hawaiian;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The one place that knows how Hawaiian text is stored and compared. */
public final class Hawaiian {
    public static final char OKINA = 'ʻ';

    /** As Pukui and Elbert's entries run: English order, with marks and spaces only breaking ties. */
    public static final Comparator<String> DICTIONARY_ORDER =
            Comparator.comparing(Hawaiian::searchKey).thenComparing(Hawaiian::exactKey);

    /** The order of the Hawaiian alphabet: vowels, consonants, then the ʻokina. */
    public static final Comparator<String> ALPHABET_ORDER =
            Comparator.comparing(Hawaiian::alphabetPlaces, Arrays::compare).thenComparing(Hawaiian::exactKey);

    private static final String ALPHABET = "aeiouhklmnpw" + OKINA;
    private static final String LOOK_ALIKES = "'`‘’ʼ´";
    private static final Pattern LOOK_ALIKE = Pattern.compile("[" + LOOK_ALIKES + "]");
    private static final Pattern WORD =
            Pattern.compile("[" + LOOK_ALIKES + "]?\\p{L}+(?:[" + LOOK_ALIKES + "]\\p{L}+)*");
    private static final Pattern SYLLABLES = Pattern.compile("(?:[hklmnpwʻ]?[aeiouāēīōū])++");
    private static final Pattern MARK = Pattern.compile("(?iu)[ʻāēīōū]");

    private Hawaiian() {}

    /** Typed Hawaiian as we store it: NFC, single spaces, and U+02BB for whatever stood in for the ʻokina. */
    public static String normalise(String typed) {
        String composed = Normalizer.normalize(typed, Normalizer.Form.NFC);
        return LOOK_ALIKE
                .matcher(composed)
                .replaceAll(String.valueOf(OKINA))
                .replaceAll("[\\s\\h]+", " ")
                .strip();
    }

    /** Equal for two spellings with the same letters and marks, whatever their case. */
    public static String exactKey(String text) {
        return normalise(text).toLowerCase(Locale.ROOT);
    }

    /** Letters and digits alone. Never show it: some words turn rude without their marks. */
    public static String searchKey(String text) {
        return keyWithoutKahako(text).replaceAll("[^\\p{L}\\p{N}]|" + OKINA, "");
    }

    /** Equal for two spellings that differ only in kahakō. Never show it. */
    public static String keyWithoutKahako(String text) {
        return Normalizer.normalize(exactKey(text), Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    }

    /** Whether it has an ʻokina or a kahakō, and so cannot be English. */
    public static boolean hasMarks(String word) {
        return MARK.matcher(word).find();
    }

    /** Whether one word is made of Hawaiian syllables, taking look-alikes as the ʻokina. */
    public static boolean hasHawaiianShape(String word) {
        return SYLLABLES.matcher(exactKey(word)).matches();
    }

    /** The words of a text in any language, keeping look-alikes of the ʻokina that lead or part their letters. */
    public static List<String> words(String text) {
        return WORD.matcher(text).results().map(word -> word.group()).toList();
    }

    private static int[] alphabetPlaces(String text) {
        return keyWithoutKahako(text)
                .chars()
                .filter(Character::isLetter)
                .map(letter -> ALPHABET.indexOf(letter) < 0 ? letter : ALPHABET.indexOf(letter))
                .toArray();
    }
}
