#include "client/modes/tanabata/screens/field_scenes.hpp"

#include <fmt/format.h>

#include <memory>

#include "client/modes/tanabata/screens/match_screen.hpp"
#include "client/net/local_match.hpp"
#include "shared/modes/tanabata/mode.hpp"

namespace leyline::tanabata::front {
namespace {

constexpr int kFightScenes = 6;
constexpr int kPlaceScenes = 5;
constexpr float kFieldWarmUp = 0.8F;

void look_at_the_towers(const View& view, ScreenState& state) {
    const Rect clear{240, 70, 800, 560};
    Point middle;
    const auto count =
        static_cast<double>(std::ranges::count_if(view.towers, [](const Tower& tower) { return tower.kind->named(); }));
    for (const Tower& tower : view.towers) {
        if (tower.kind->named()) middle = middle + centre(tower.hex) * (1 / count);
    }
    state.camera.frame(view.setting, clear);
    state.camera.zoom_by(0.9F / state.camera.scale());
    state.camera.pan(gfx::centre(clear) - state.camera.to_screen(middle));
}

client::Scene field_scene(std::string name, std::size_t map, const std::string& exhibit, const Arrange& arrange = {}) {
    const auto open = [=](client::Context& context) {
        const std::shared_ptr<const Rules> rules = context.session().rules(kModeId);
        const pb::Content& content = catalog_of(*rules)->content();
        const std::vector<const pb::Map*> maps = offered_maps(content);
        v1::MatchSetup setup;
        setup.set_seed(7);
        setup.set_testing(true);
        *setup.mutable_options() = client::options_for(kModeId, maps[map % maps.size()]->id());
        setup.mutable_options()->set_scenario("exhibit:" + exhibit);
        for (const pb::Modifier& modifier : content.modifiers()) {
            if (!modifier.extra_flyer().empty()) setup.mutable_options()->add_modifiers(modifier.id());
        }
        return make_staged_match_screen(context, std::make_shared<client::TrialMatch>(rules, setup), arrange);
    };
    return {std::move(name), open, kFieldWarmUp};
}

}  // namespace

std::vector<client::Scene> with_field_scenes(std::vector<client::Scene> others) {
    for (int map = 0; map < kPlaceScenes; ++map)
        others.push_back(field_scene(fmt::format("tanabata-place-{}", map + 1), map, "maze"));
    for (int share = 1; share <= kFightScenes; ++share) {
        others.push_back(field_scene(fmt::format("tanabata-fight-{}", share), 0, fmt::format("towers:{}", share),
                                     look_at_the_towers));
    }
    others.push_back(field_scene("tanabata-thunderbolt", 0, "thunderbolt", look_at_the_towers));
    others.push_back(field_scene("tanabata-flood", 0, "flood", look_at_the_towers));
    return others;
}

}  // namespace leyline::tanabata::front
