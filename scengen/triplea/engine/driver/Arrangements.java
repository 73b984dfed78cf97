import games.strategy.engine.data.Change;
import games.strategy.engine.data.GameData;
import games.strategy.engine.data.Unit;
import games.strategy.engine.data.changefactory.ChangeFactory;
import games.strategy.engine.data.properties.IEditableProperty;
import games.strategy.triplea.attachments.TechAttachment;
import games.strategy.triplea.delegate.GenericTechAdvance;
import games.strategy.triplea.delegate.TechAdvance;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A test's set-up. It goes around the game's history, which refuses changes between rounds. */
final class Arrangements {
  private final Table table;
  private final GameData data;

  Arrangements(Table table) {
    this.table = table;
    data = table.data;
  }

  void make(List<String> words) {
    List<String> rest = words.subList(1, words.size());
    switch (words.get(0)) {
      case "put" -> Table.counts(rest.subList(2, rest.size())).forEach((type, count) -> change(ChangeFactory.addUnits(
          table.territory(rest.get(0)), table.unitType(type).create(count, Engine.player(data, rest.get(1))))));
      case "clear" -> change(ChangeFactory.removeUnits(table.territory(rest.get(0)), select(rest)));
      case "give" -> change(ChangeFactory.changeOwner(table.territory(rest.get(0)), Engine.player(data, rest.get(1))));
      case "damage" -> Engine.setDamage(select(rest.subList(1, 3)).get(0), Integer.parseInt(rest.get(0)));
      case "cash" -> {
        var player = Engine.player(data, rest.get(0));
        int difference = Integer.parseInt(rest.get(1)) - player.getResources().getQuantity("PUs");
        change(ChangeFactory.changeResourcesChange(player, Engine.money(data), difference));
      }
      case "technology" -> grant(rest.get(0), rest.get(1));
      case "property" -> setProperty(rest.get(0),
          rest.get(1).matches("-?\\d+") ? (Object) Integer.valueOf(rest.get(1)) : Boolean.valueOf(rest.get(1)));
      case "round" -> {
        data.getSequence().setRoundOffset(0);
        data.getSequence().setRoundOffset(Integer.parseInt(rest.get(0)) - table.round());
      }
      case "dice" -> {
        table.dice.queued.clear();
        table.dice.rolled.clear();
        table.dice.fair = null;
        table.dice.otherwise = Integer.parseInt(rest.get(0));
        rest.subList(1, rest.size()).forEach(face -> table.dice.queued.add(Integer.valueOf(face)));
      }
      case "fair-dice" -> table.dice.fair = new Random(Long.parseLong(rest.get(0)));
      case "answer" -> table.answers.put(rest.get(0), rest.subList(1, rest.size()));
      case "forget-answer" -> table.answers.remove(rest.get(0));
      default -> throw new IllegalArgumentException("unknown arrangement: " + words.get(0));
    }
  }

  /** The units in the territory that the first word names: all of them, or of the types that follow. */
  private List<Unit> select(List<String> words) {
    List<Unit> units = new ArrayList<>(table.unitsIn(words.get(0)));
    var types = words.stream().skip(1).map(table::unitType).toList();
    units.removeIf(unit -> !types.isEmpty() && !types.contains(unit.getType()));
    return units;
  }

  /** One of the game's options hides a constant of its name. */
  @SuppressWarnings({"rawtypes", "unchecked"})
  private void setProperty(String name, Object value) {
    data.getProperties().set(name, value);
    for (IEditableProperty option : data.getProperties().getEditableProperties()) {
      if (option.getName().equals(name)) {
        option.setValue(value);
      }
    }
  }

  private void grant(String player, String name) {
    TechAdvance advance = Table.required(data.getTechnologyFrontier().getAdvanceByName(name), "technology " + name);
    TechAttachment known = Engine.player(data, player).getTechAttachment();
    change(advance instanceof GenericTechAdvance generic && generic.getAdvance() == null
        ? ChangeFactory.genericTechChange(known, true, advance.getProperty())
        : ChangeFactory.attachmentPropertyChange(known, "true", advance.getProperty()));
  }

  private void change(Change change) {
    data.performChange(change);
  }
}
