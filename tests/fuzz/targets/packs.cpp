// A pack's zip, or one file within it. It is refused with a ContentError, or else its media make a pack again.
#include <array>

#include "shared/modes/game_content.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace leyline::fuzz {
namespace {

// A zip's checksums would keep the fuzzer from what is inside, so each kind of file is also given bare.
constexpr std::array kPackFileNames{"", "pack.json", "locales/de.json", "art/index.json", "art/a.png"};

PackFiles sound_pack_files() {
    using namespace std::string_literals;
    const std::string one_pixel =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\6\0\0\0\x1f\x15\xc4\x89"
        "\0\0\0\nIDATx\x9c\x63\0\1\0\0\5\0\1\r\n-\xb4\0\0\0\0IEND\xae\x42\x60\x82"s;
    return {{"pack.json", R"({"id": "a", "version": "1", "name": "A", "description": "B", "requires": []})"},
            {"locales/de.json", R"({"a": {"b": "{n, plural, one {# Welle} other {# Wellen}}"}})"},
            {"art/index.json", R"({"a": {"origin_x": 1, "origin_y": 1, "scale": 2}})"},
            {"art/a.png", one_pixel}};
}

void read_any_pack(std::string_view bytes) {
    const Input input{bytes};
    const std::string name = kPackFileNames.at(input.choice % kPackFileNames.size());
    PackFiles files = sound_pack_files();
    files[name] = input.rest;
    std::string media;
    try {
        media = read_zipped_pack(name.empty() ? files[name] : to_zip(files), "pack.zip", all_mode_ids()).zipped_media();
    } catch (const ContentError&) {
        return;
    }
    if (!media.empty()) std::ignore = read_zipped_pack(media, "media.zip", all_mode_ids());
}

std::vector<std::string> pack_seeds() {
    const PackFiles files = sound_pack_files();
    std::vector<std::string> seeds{make_input(0, {read_zipped_pack(to_zip(files), "", all_mode_ids()).zipped_media()})};
    for (std::size_t i = 1; i < kPackFileNames.size(); ++i)
        seeds.push_back(make_input(i, {files.at(kPackFileNames[i])}));
    return seeds;
}

}  // namespace

Target packs_target() { return {"packs", read_any_pack, pack_seeds}; }

}  // namespace leyline::fuzz
