#include "client/modes/arcanum/screens/field_scenes.hpp"

#include <algorithm>
#include <tuple>

#include "client/modes/arcanum/hud/lessons.hpp"
#include "client/modes/arcanum/screens/match_screen.hpp"
#include "client/net/local_match.hpp"
#include "shared/match/inputs.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {
namespace {

struct FieldShow {
    bool (*suits)(const pb::Map&) = nullptr;  // the last such map is shown; else the first of all
    int hero = 0;                             // its place in the content
    int specialisations = 0;                  // the first so many are built, nearest to the first spawn
    int plain_towers = 0;                     // and these beyond them
    int event = 0;                            // the map's event whose last wave comes; without one, the map's last wave
    bool every_enemy = false;                 // in place of a wave, and with the hero at home
    double seconds = 0;                       // from then to the picture
};

// Sets a sandbox up with the commands of a player.
class SandboxPlayer {
public:
    SandboxPlayer(Match& match, const pb::Content& content, const pb::Map& map)
        : match_(match), content_(content), map_(map) {
        const Tile spawn = tiles_of(field_, Ground::Spawn).front();
        std::ranges::stable_sort(plots_, std::greater{},
                                 [spawn](Tile plot) { return distance_squared(centre(plot), centre(spawn)); });
    }

    void build(int specialisations, int plain_towers) {
        for (const pb::TowerKind& kind : content_.towers()) {
            for (const pb::Specialisation& chosen : kind.specialisations()) {
                if (specialisations-- > 0) build_next(kind, &chosen);
            }
        }
        for (int number = 0; number < plain_towers; ++number)
            build_next(content_.towers(number % content_.towers_size()), nullptr);
    }

    void send_wave(int event) {
        int number = map_.waves().empty() ? content_.waves_size() : map_.waves_size();
        if (event < map_.events_size() && !map_.events(event).waves().empty())
            number = static_cast<int>(*map_.events(event).waves().rbegin());
        order(send_wave_command(number));
    }

    // The quickest first, so that none overtakes another.
    void send_every_enemy() {
        std::vector<const pb::EnemyKind*> kinds;
        for (const pb::EnemyKind& kind : content_.enemies()) {
            if (!kind.boss()) kinds.push_back(&kind);
        }
        std::ranges::stable_sort(kinds, std::greater{}, &pb::EnemyKind::speed);
        for (const pb::EnemyKind* kind : kinds) {
            order(send_enemies_command(kind->id(), 1));
            wait(0.62 / std::max(0.5, kind->speed()));
        }
    }

    // So many tiles along the first road.
    [[nodiscard]] Point on_the_road(int tiles) const {
        const defence::Path route = shortest_routes(field_).front();
        return route.point(std::min(route.length(), defence::Progress{tiles} * defence::kStep));
    }

    void use_all(const Catalog::HeroSheet& hero) {
        for (const pb::Device& device : map_.devices()) order(device_command(device.id(), on_the_road(10)));
        wait(1.5);
        int tiles = 12;
        for (const pb::Spell* spell : hero.spells) {
            order(cast_command(spell->id(), on_the_road(tiles++)));
            wait(0.1);
        }
    }

    void order(const pb::Command& command) {
        std::ignore = match_.apply(command_input(Seat{}, command.SerializeAsString()));
    }

    void wait(double seconds) {
        for (int tick = 0; tick < static_cast<int>(seconds * kTicksPerSecond); ++tick) match_.step();
    }

private:
    void build_next(const pb::TowerKind& kind, const pb::Specialisation* chosen) {
        if (plots_.empty()) return;
        const Tile plot = plots_.back();
        plots_.pop_back();
        order(build_command(plot, kind.id()));
        if (!content_.runes().empty())
            order(inscribe_command(plot, 0,
                                   content_.runes(static_cast<int>(plots_.size()) % content_.runes_size()).id()));
        if (chosen == nullptr) return;
        for (int tier = 1; tier < kTiers; ++tier) order(upgrade_command(plot));
        order(specialise_command(plot, chosen->id()));
    }

    Match& match_;
    const pb::Content& content_;
    const pb::Map& map_;
    Field field_ = field_of(map_);
    std::vector<Tile> plots_ = tiles_of(field_, Ground::Plot);  // those still free, the nearest last
};

std::unique_ptr<client::Screen> stage_sandbox(client::Context& context, const FieldShow& show) {
    const std::shared_ptr<const Rules> rules = context.session().rules(kModeId);
    const std::shared_ptr<const Catalog> catalog = catalog_of(*rules);
    const pb::Content& content = catalog->content();
    const std::vector<const pb::Map*> maps = campaign_maps(content);
    const pb::Map* map = maps.front();
    for (const pb::Map* each : maps) {
        if (show.suits != nullptr && show.suits(*each)) map = each;
    }
    const Catalog::HeroSheet& hero =
        catalog->hero(show.hero < content.heroes_size() ? &content.heroes(show.hero) : nullptr);

    v1::MatchSetup setup;
    *setup.mutable_options() = client::options_for(kModeId, map->id());
    setup.mutable_options()->set_sandbox(true);
    if (!content.heroes().empty()) setup.mutable_options()->set_hero(hero.kind->id());
    setup.set_seed(1);
    setup.set_players(1);
    pb::Progress progress = read_progress(veteran_profile(content));
    progress.add_stories(std::string{kLessonsStory});
    for (const pb::EnemyKind& kind : content.enemies()) progress.add_enemies(kind.id());
    write_progress(*setup.mutable_host(), progress);
    context.staged_profile = setup.host();
    auto match = std::make_shared<client::TrialMatch>(rules, setup);

    SandboxPlayer player{match->match(), content, *map};
    player.build(show.specialisations, show.plain_towers);
    if (show.every_enemy) {
        player.send_every_enemy();
    } else {
        player.order(move_command(player.on_the_road(14)));
        player.send_wave(show.event);
        player.wait(show.seconds);
        player.use_all(hero);
    }
    return std::make_unique<MatchScreen>(context, match);
}

template <typename Test>
bool has_event(const pb::Map& map, const Test& test) {
    return std::ranges::any_of(map.events(), [&](const pb::MapEvent& event) { return test(event.effect()); });
}

bool floods(const pb::Map& map) {
    return has_event(map, [](const pb::MapEffect& effect) { return effect.look().cover() == pb::COVER_WATER; });
}

bool shifts_ground(const pb::Map& map) {
    return has_event(map, [](const pb::MapEffect& effect) { return !effect.shifts().empty(); });
}

bool has_devices(const pb::Map& map) { return !map.devices().empty(); }
bool has_pools(const pb::Map& map) { return !map.look().pools().empty(); }
bool has_citadels(const pb::Map& map) { return map.citadels() > 1; }

}  // namespace

void add_field_scenes(std::vector<client::Scene>& scenes) {
    const auto add = [&](const std::string& name, const FieldShow& show) {
        scenes.push_back(
            {"arcanum-field-" + name, [show](client::Context& context) { return stage_sandbox(context, show); }, 0.8F});
    };
    add("enemies", {.hero = 2, .plain_towers = 1, .every_enemy = true});
    add("specialisations", {.suits = has_citadels, .hero = 1, .specialisations = 12, .seconds = 17});
    add("flood", {.suits = floods, .hero = 2, .plain_towers = 24, .event = 1, .seconds = 14});
    add("shift", {.suits = shifts_ground, .plain_towers = 12, .seconds = 1});
    add("devices", {.suits = has_devices, .hero = 1, .plain_towers = 18, .seconds = 14});
    add("pools", {.suits = has_pools, .hero = 2, .specialisations = 4, .plain_towers = 6, .seconds = 24});
}

}  // namespace leyline::arcanum::front
