#include <fmt/format.h>

#include "client/editor/editor_screen.hpp"
#include "client/editor/screens.hpp"
#include "client/editor/trial_screen.hpp"
#include "shared/modes/registry.hpp"

namespace leyline::editor {
namespace {

using Arrange = std::function<void(EditorScreen&)>;

Draft copy_of_first_map(client::Context& context, EditableModes modes, const EditableMode& mode) {
    const Rules& stock = *stock_rules().find(mode.rules.id())->second;
    const std::string map = mode.maps(stock).front();
    return drafts_of(context, modes)
        .create(mode, context.words.name_or_id(mode.map_name_key(map), map), mode.copy_of(stock, map));
}

Arrange on_page(Page page, const Arrange& then = {}) {
    return [=](EditorScreen& screen) {
        screen.editing().page = page;
        screen.editing().wave = 8;
        if (then) then(screen);
    };
}

// The last waves alone, which are soon over.
void test_briefly(EditorScreen& screen) {
    Editing& editing = screen.editing();
    editing.edit([&waves = editing.waves()] {
        while (waves.count() > 6) waves.remove(0);
    });
    editing.finish_frame();
    screen.test_page().start(editing, 2);
    screen.test_page().wait();
}

}  // namespace

std::vector<client::Scene> editor_scenes(EditableModes modes) {
    std::vector<client::Scene> scenes;
    const auto add = [&](std::string name, const EditableMode* mode, const Arrange& arrange) {
        scenes.push_back({std::move(name), [=](client::Context& context) {
                              auto screen =
                                  std::make_unique<EditorScreen>(context, copy_of_first_map(context, modes, *mode));
                              arrange(*screen);
                              return screen;
                          }});
    };
    for (const EditableMode* mode : modes) {
        const std::string name = mode == modes.front() ? "editor" : fmt::format("editor-{}", mode->rules.id());
        add(name, mode, on_page(Page::Ground));
        add(name + "-waves", mode, on_page(Page::Waves));
        add(name + "-map", mode, on_page(Page::Map));
        scenes.push_back({name + "-play", [modes, mode](client::Context& context) {
                              const auto rules = copy_of_first_map(context, modes, *mode).review(context.words).rules;
                              return make_trial_screen(context, rules, trial_setup(*mode, *rules, {}), 4);
                          }});
    }
    add("editor-enemies", modes.back(),
        on_page(Page::Waves, [](EditorScreen& screen) { screen.waves_page().choose_enemy_for(0); }));
    add("editor-test", modes.front(), on_page(Page::Test, test_briefly));
    add("editor-shared", modes.back(), [](EditorScreen& screen) {
        screen.show_as_shared("/home/aldric/Downloads/" + screen.editing().draft.manifest().name + ".zip");
    });
    scenes.push_back({"editor-mistakes", [modes](client::Context& context) {
                          const EditableMode& mode = *modes.front();
                          const std::string name = context.words(fmt::format("editor.{}.blank", mode.rules.id()));
                          return std::make_unique<EditorScreen>(
                              context, drafts_of(context, modes).create(mode, name, mode.blank()));
                      }});
    scenes.push_back({"editor-drafts", [modes](client::Context& context) {
                          for (const EditableMode* mode : modes) copy_of_first_map(context, modes, *mode);
                          return make_drafts_screen(context, modes);
                      }});
    return scenes;
}

}  // namespace leyline::editor
