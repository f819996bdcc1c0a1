package org.konane.drill;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** What a page shows, built from the server's messages. */
final class Screen {
    private final Map<Integer, Node> nodes = new HashMap<>();
    private final Map<String, JsonNode> constants = new HashMap<>();
    private final Node body = node(1);

    void apply(JsonNode message) {
        message.path("constants").properties().forEach(each -> constants.put(each.getKey(), each.getValue()));
        for (JsonNode change : message.path("changes")) {
            int id = change.path("node").asInt();
            if (change.path("type").asText().equals("detach")) {
                nodes.remove(id);
            } else {
                node(id).apply(change, this::node);
            }
        }
    }

    Node body() {
        return body;
    }

    /** The expressions whose values go with this event. */
    Iterable<String> wantedWith(Node node, String event) {
        return constants.get(node.eventSettings(event))::fieldNames;
    }

    List<Node> all(Predicate<Node> wanted) {
        return body.findAll(wanted);
    }

    Optional<Node> first(Predicate<Node> wanted) {
        return all(wanted).stream().findFirst();
    }

    boolean has(String className) {
        return first(node -> node.hasClass(className)).isPresent();
    }

    /** The button or link with exactly this text or spoken label. */
    Optional<Node> labelled(String label) {
        return first(node -> (node.is("button") || node.is("a"))
                && (node.text().equals(label) || node.attribute("aria-label").equals(label)));
    }

    Optional<Node> board() {
        return first(node -> node.is("konane-board"));
    }

    private Node node(int id) {
        return nodes.computeIfAbsent(id, Node::new);
    }
}
