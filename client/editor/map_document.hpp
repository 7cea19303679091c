#pragma once

#include <google/protobuf/message.h>

#include <optional>
#include <string>
#include <vector>

#include "client/editor/edited_ground.hpp"
#include "client/editor/edited_waves.hpp"

namespace leyline::editor {

struct Mistake {
    std::string text;
    bool blocks = true;  // the map cannot be played or shared with it
    std::optional<Cell> cell;
    std::optional<int> wave;  // from 0
};

// One map of a mode, over the stock content. It need not be valid, and it needs no window.
class MapDocument {
public:
    virtual ~MapDocument() = default;

    // The entry of Content.maps, which is all of its state.
    [[nodiscard]] virtual google::protobuf::Message& entry() = 0;

    // Throws ContentError if a file has given the entry a shape that no editing could.
    virtual void check_shape() const = 0;

    [[nodiscard]] virtual EditedGround& ground() = 0;
    [[nodiscard]] virtual EditedWaves& waves() = 0;
    [[nodiscard]] virtual std::vector<Dial> map_dials(const ui::Dictionary& words) = 0;
    [[nodiscard]] virtual std::vector<Mistake> mistakes(const ui::Dictionary& words) const = 0;
};

// Gives a dial the words under "editor.dial.<id>".
[[nodiscard]] inline Dial named(const ui::Dictionary& words, const std::string& id, Dial dial) {
    dial.id = id;
    dial.label = words("editor.dial." + id + ".name");
    dial.about = words("editor.dial." + id + ".about");
    return dial;
}

}  // namespace leyline::editor
