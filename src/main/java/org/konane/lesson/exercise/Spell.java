package org.konane.lesson.exercise;

import org.konane.glossary.Word;

/** Type a glossary word with its marks. */
public record Spell(Word answer) implements Exercise {
    static Spell read(StepFields step) {
        String headword = step.proofreader().headword(step.fields().get("answer"));
        return new Spell(step.glossary().find(headword).orElseThrow());
    }
}
