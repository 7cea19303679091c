#include <gmock/gmock.h>

#include <SFML/Graphics/Image.hpp>

#include "client/gfx/assets.hpp"
#include "client/gfx/particles.hpp"
#include "client/gfx/stage.hpp"
#include "shared/content/pack.hpp"
#include "shared/core/files.hpp"
#include "tests/desktop/desktop.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/pictures.hpp"

namespace leyline::gfx {
namespace {

struct NeedsDisplay {
    NeedsDisplay() { test::use_virtual_display(); }
};

class Drawing : NeedsDisplay, public testing::Test {
public:
    Drawing() {
        resize(target, {320, 180});
        start(kBlack);
    }

    // A sheet with one sprite, "block": a square of 16 logical pixels about its origin, with transparent black around.
    const Sprite& block(Color color) {
        const std::string name = std::to_string(sheets.size());
        sf::Image image;
        image.create(72, 72, sf::Color::Transparent);
        for (unsigned at = 0; at < 32 * 32; ++at) image.setPixel(20 + at % 32, 20 + at / 32, to_sfml(color));
        image.saveToFile(folder / (name + ".png"));
        write_file(folder / (name + ".json"), R"({"pages": [")" + name + R"(.png"], "sprites": {"block":
            {"page": 0, "x": 4, "y": 4, "w": 64, "h": 64, "origin_x": 32, "origin_y": 32, "scale": 2}}})");
        return sheets.emplace_back(folder / (name + ".json"))["block"];
    }

    void start(Color background, float scale = 1) {
        target.clear(to_sfml(background));
        batch.begin(target, sf::Transform{}.scale(scale, scale));
        static_cast<void>(take_draw_call_count());
    }

    sf::Image picture() {
        batch.flush();
        target.display();
        return target.getTexture().copyToImage();
    }

    test::TempFolder folder;
    std::deque<Atlas> sheets;
    sf::RenderTexture target;
    Batch batch;
};

std::vector<sf::Uint8> bytes_of(const sf::Image& image) {
    return {image.getPixelsPtr(), image.getPixelsPtr() + std::size_t{image.getSize().x} * image.getSize().y * 4};
}

TEST_F(Drawing, AScaledSpriteHasNoDarkFringe) {
    const Sprite& white = block(kWhite);
    start(kWhite);

    batch.draw(white, {.at = {40.3F, 40.3F}, .scale = {0.37F, 0.37F}, .degrees = 20});
    batch.draw(white, {.at = {140.5F, 90.5F}, .scale = {3.3F, 3.3F}});

    EXPECT_GE(std::ranges::min(bytes_of(picture())), 253);
}

TEST_F(Drawing, AddedFlashedAndPlainShapesShareOneDrawCall) {
    const Sprite& brown = block(rgb(0x604020));
    start(rgb(0x101010));

    batch.draw(brown, {.at = {20, 20}});
    batch.draw(brown, {.at = {40, 20}, .blend = Blend::Add});
    batch.draw(brown, {.at = {60, 20}, .flash = 1});
    batch.fill({10, 24, 60, 10}, rgb(0x0000ff));
    const sf::Image image = picture();

    EXPECT_EQ(take_draw_call_count(), 1);
    EXPECT_EQ(image.getPixel(20, 20), to_sfml(rgb(0x604020)));
    EXPECT_EQ(image.getPixel(40, 20), to_sfml(rgb(0x705030)));
    EXPECT_EQ(image.getPixel(60, 20).r, 255);
    EXPECT_EQ(image.getPixel(20, 26), sf::Color::Blue);
}

TEST_F(Drawing, RegroupingSavesDrawCallsAndNeverChangesThePicture) {
    const std::array sprites{&block(rgb(0xff0000)), &block(rgb(0x00ff00)), &block({0, 0, 255, 128})};
    const auto scatter = [&](bool one_by_one) {
        start(kBlack);
        Random random{Seed{7}, "scatter"};
        for (int count = 0; count < 200; ++count) {
            const Vec at{sf::Vector2{random.between(-40, 360), random.between(-40, 220)}};
            batch.draw(*sprites[random.below(3)], {.at = at, .scale = {0.5F, 0.5F}});
            if (one_by_one) batch.flush();
        }
        return bytes_of(picture());
    };

    const auto in_order = scatter(true);
    const int calls_in_order = take_draw_call_count();

    EXPECT_TRUE(scatter(false) == in_order);
    EXPECT_LT(take_draw_call_count(), calls_in_order / 4);
    EXPECT_LT(calls_in_order, 200) << "what is off the target is not drawn";
}

TEST_F(Drawing, AClipHoldsAtAnyScale) {
    start(kBlack, 2);

    batch.set_clip(Rect{10, 10, 20, 20});
    batch.fill(batch.visible(), kWhite);
    const sf::Image image = picture();

    EXPECT_EQ(image.getPixel(20, 20), sf::Color::White);
    EXPECT_EQ(image.getPixel(59, 59), sf::Color::White);
    EXPECT_EQ(image.getPixel(19, 30), sf::Color::Black);
    EXPECT_EQ(image.getPixel(30, 60), sf::Color::Black);
}

TEST_F(Drawing, AMissingSpriteOrADamagedSheetIsNamed) {
    block(kWhite);
    write_file(folder / "torn.json", R"({"pages": [)");
    const auto names = [](const char* what) {
        return testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(what));
    };

    EXPECT_THAT([&] { return sheets.front()["ghost"]; }, names("'ghost'"));
    EXPECT_THAT([&] { const Atlas torn{folder / "torn.json"}; }, names("torn.json"));
}

// A56
TEST_F(Drawing, APageThatIsCutShortIsNamed) {
    const Sprite& sprite = block(kWhite);
    std::filesystem::resize_file(folder / "0.png", std::filesystem::file_size(folder / "0.png") / 2);

    EXPECT_THAT([&] { batch.draw(sprite, Pose{}); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("0.png")));
}

TEST_F(Drawing, ASpriteKeepsItsColourAtAnyDetail) {
    const Sprite& sprite = block(rgb(0xc08020));
    TexturePage& page = sheets.back().pages().front();
    for (const Detail detail : {Detail::Plain, Detail::Full, Detail::Reduced}) {
        page.begin_frame(detail);
        start(kBlack);
        batch.draw(sprite, {.at = {50, 50}, .scale = {0.5F, 0.5F}});

        const sf::Color seen = picture().getPixel(50, 50);
        EXPECT_THAT((std::array<double, 3>{1.0 * seen.r, 1.0 * seen.g, 1.0 * seen.b}),
                    testing::Pointwise(testing::DoubleNear(2), {0xc0, 0x80, 0x20}));
    }
}

TEST_F(Drawing, ABlitThatOverhangsTheTargetKeepsItsPlaceAndItsSize) {
    // The block is texels 20 to 52.
    batch.blit(block(kWhite).page->texture(), {0, 0, 72, 72}, {-60, -60, 144, 144});
    const sf::Image image = picture();

    EXPECT_EQ(image.getPixel(0, 0), sf::Color::White);
    EXPECT_EQ(image.getPixel(42, 42), sf::Color::White);
    EXPECT_EQ(image.getPixel(46, 42), sf::Color::Black);
    EXPECT_EQ(image.getPixel(42, 46), sf::Color::Black);
}

TEST_F(Drawing, IdlePagesAreFreedWhenAskedOrWhenAnotherIsLoadedMuchLater) {
    Assets assets{test::asset_folder()};
    const Sprite& sky = assets.sheet("hub")["sky"];
    const Sprite& valley = assets.sheet("hub")["valley"];
    const auto draw_frames = [&](int frames, const Sprite& sprite) {
        for (int frame = 0; frame < frames; ++frame) {
            assets.begin_frame(Detail::Reduced);
            start(kBlack);
            batch.draw(sprite, Pose{});
        }
    };

    draw_frames(1, sky);
    draw_frames(1000, valley);
    EXPECT_TRUE(sky.page->loaded());
    assets.release_idle_pages();
    EXPECT_FALSE(sky.page->loaded());
    EXPECT_TRUE(valley.page->loaded());

    draw_frames(1000, sky);
    EXPECT_TRUE(valley.page->loaded());
    draw_frames(2, assets.sheet("hub")["meadow"]);
    EXPECT_FALSE(valley.page->loaded());
    EXPECT_TRUE(sky.page->loaded());
}

TEST_F(Drawing, ASmallSpriteLooksAtReducedDetailAsItDoesAtFull) {
    Assets assets{test::asset_folder()};
    const Sprite& crag = assets.sheet("hub")["crag"];
    const auto picture_at = [&](Detail detail) {
        assets.begin_frame(detail);
        start(kBlack, 0.6F);
        batch.set_detail(detail);
        batch.draw(crag, {.at = {260, 240}});
        batch.glow({60, 60}, {50, 50}, kGold);
        batch.line({20, 200}, {120, 280}, 6, kWhite);
        return bytes_of(picture());
    };

    const std::vector<sf::Uint8> full = picture_at(Detail::Full);
    picture_at(Detail::Reduced);  // which makes the copy, with a draw call of its own
    const std::vector<sf::Uint8> reduced = picture_at(Detail::Reduced);

    EXPECT_TRUE(crag.page->offers_half());
    EXPECT_EQ(take_draw_call_count(), 1);
    int worst = 0;
    for (std::size_t at = 0; at < full.size(); ++at) worst = std::max(worst, std::abs(full[at] - reduced[at]));
    EXPECT_LE(worst, 8);
}

TEST_F(Drawing, LightColoursTheWorldAndOnlyShineBlooms) {
    Stage stage;
    const auto compose = [&](const Look& look) {
        start(kBlack);
        stage.begin(batch, {}, look);
        stage.shine().fill({240, 80, 20, 20}, kWhite);
        stage.lights().fill({0, 0, 100, 180}, rgb(0x800000), Blend::Add);
        stage.world().fill(batch.visible(), rgb(0x404040));
        stage.finish();
        return picture();
    };

    const sf::Image plain = compose({});
    EXPECT_NEAR(plain.getPixel(160, 90).r, 0x40, 1);
    EXPECT_NEAR(plain.getPixel(50, 90).r, 0x80, 2);
    EXPECT_NEAR(plain.getPixel(50, 90).g, 0x40, 1);
    const sf::Image bloomed = compose({.bloom = 1});
    EXPECT_GT(bloomed.getPixel(262, 90).g, 0x50);
    EXPECT_EQ(bloomed.getPixel(102, 90), plain.getPixel(102, 90));
    const sf::Image graded = compose({.tint = rgb(0xff8000), .lift = rgb(0x000010), .vignette = 1});
    EXPECT_NEAR(graded.getPixel(160, 90).g, 0x20, 1);
    EXPECT_NEAR(graded.getPixel(160, 90).b, 0x10, 1);
    EXPECT_LT(graded.getPixel(319, 0).r, 0x10);
    const sf::Image parted = compose({.aberration = 8});
    EXPECT_EQ(parted.getPixel(160, 90), plain.getPixel(160, 90));
    EXPECT_GT(parted.getPixel(263, 90).r, parted.getPixel(263, 90).b + 100);
}

TEST_F(Drawing, TextWrapsAtSpacesAndInsideWordsThatAreTooLong) {
    Typesetter text{test::asset_folder() / "fonts"};
    const float word = text.measure("волна", {.size = 20}).x;
    const TextStyle narrow{.size = 20, .wrap = word * 1.5F};

    EXPECT_EQ(text.measure("волна волна волна", narrow), Vec(word, 75));
    EXPECT_EQ(text.measure("волна\n\nволна", {.size = 20}), Vec(word, 75));
    EXPECT_LE(text.measure("волнаволнаволна", narrow).x, narrow.wrap + 0.5F);
    EXPECT_EQ(encode_utf8(decode_utf8("Ё\xff")), "Ё\uFFFD");
}

TEST_F(Drawing, TextOfEveryFontAndSizeIsOneDrawCall) {
    Typesetter text{test::asset_folder() / "fonts"};

    text.draw(batch, "Wave 7", {10, 20}, {.font = Font::Heading, .size = 30, .color = kWhite, .outline = 2});
    text.draw(batch, "Волна", {10, 30}, {.font = Font::Body, .size = 14});
    text.draw(batch, "48 → 70", {10, 40}, {.font = Font::Number, .size = 19});
    const sf::Image image = picture();

    EXPECT_EQ(take_draw_call_count(), 1);
    int white_pixels = 0;
    for (unsigned x = 0; x < 120; ++x) white_pixels += image.getPixel(x, 20) == sf::Color::White ? 1 : 0;
    EXPECT_GT(white_pixels, 5);
}

TEST(DetailGovernor, FollowsTheUsualFrameAndGrowsWaryOfRaisingTheDetail) {
    using namespace std::chrono_literals;
    DetailGovernor governor;
    const auto after = [&](int frames, std::chrono::milliseconds each) {
        for (int frame = 0; frame < frames; ++frame) governor.count(each);
        return governor.detail();
    };

    after(2, 900ms);
    EXPECT_EQ(after(40, 25ms), Detail::Full);
    EXPECT_EQ(after(21, 40ms), Detail::Reduced);
    EXPECT_EQ(after(2100, 25ms), Detail::Reduced);
    EXPECT_EQ(after(420, 16ms), Detail::Full);
    EXPECT_EQ(after(63, 40ms), Detail::Plain);
    EXPECT_EQ(after(420, 16ms), Detail::Plain);
    EXPECT_EQ(after(420, 16ms), Detail::Reduced);
}

TEST(DetailGovernor, KeepsToAPinnedDetail) {
    DetailGovernor governor;
    governor.pin(Detail::Reduced);
    for (const float seconds : {0.1F, 0.001F}) {
        for (int frame = 0; frame < 10'000; ++frame) governor.count(DetailGovernor::Seconds{seconds});
        EXPECT_EQ(governor.detail(), Detail::Reduced);
    }
}

TEST(ParticlePool, DropsWhatItCannotHoldAndFreesWhatHasLived) {
    Particles particles{10};

    particles.emit({.life = 5});
    particles.burst({.life = 1}, 50, 100);
    EXPECT_EQ(particles.size(), 10);
    particles.update(2);

    EXPECT_EQ(particles.size(), 1);
}

Packs packs_of(const PackFiles& files) {
    return {std::make_shared<const Pack>(read_zipped_pack(to_zip(files), "", {}))};
}

TEST_F(Drawing, APacksPictureTakesAStockSpritesPlaceUntilThePackGoes) {
    const Sprite& sprite = block(rgb(0x00ff00));
    const auto drawn = [&] {
        start(kBlack);
        batch.draw(sprite, {.at = {100, 100}});
        return picture().getPixel(100, 100);
    };
    sheets.back().use_packs(packs_of({{"art/block.png", test::plain_png(301, 301, 0xff0000)}}));
    EXPECT_EQ(drawn(), sf::Color::Red);
    EXPECT_FLOAT_EQ(sprite.box.width, 32);
    sheets.back().use_packs({});
    EXPECT_EQ(drawn(), sf::Color::Green);
}

TEST_F(Drawing, ANewPictureIsSizedAndStandsLikeItsKindUnlessItsAuthorPlacesIt) {
    Assets assets{test::asset_folder()};
    assets.use_packs(
        packs_of({{"art/tower/spike/1.png", test::plain_png(500, 900)},
                  {"art/arcanum/tower/spike/2.png", test::plain_png(40, 80)},
                  {"art/tanabata/tower/spike/3.png", test::plain_png(40, 80)},
                  {"art/index.json", R"({"arcanum/tower/spike/2": {"origin_x": 20, "origin_y": 70, "scale": 2}})"}}));
    const Atlas& sheet = assets.sheet("arcanum");
    const Rect box = sheet["tower/spike/1"].box;
    const Rect stock = sheet["tower/archer/1"].box;
    EXPECT_NEAR(box.width / box.height, 5. / 9, 0.001);
    EXPECT_NEAR(box.height / stock.height, 1, 0.4);
    EXPECT_NEAR(bottom(box), bottom(stock), 8);
    EXPECT_EQ(sheet["tower/spike/2"].box, (Rect{-10, -35, 20, 40}));
    EXPECT_EQ(sheet.find("tower/spike/3"), nullptr);
    assets.use_packs({});
    EXPECT_EQ(sheet.find("tower/spike/1"), nullptr);
}

}  // namespace
}  // namespace leyline::gfx
