//! The colours of a board on the page's canvas.

pub const BLACK: &str = "#1b1f23";
pub const WHITE: &str = "#ffffff";

pub struct Palette {
    pub light: &'static str,
    pub dark: &'static str,
    /// In place of the squares, where they are too small to see. Dots of both colours show on it.
    pub ground: &'static str,
    pub active: &'static str,
    pub trail: &'static str,
    pub outline: &'static str,
    pub fault: &'static str,
    /// For text beside a board, on the page's own background.
    pub caption: &'static str,
}

pub const LIGHT: Palette = Palette {
    light: "#dfe7ea",
    dark: "#c2cfd4",
    ground: "#a9bac1",
    active: "#f6d37b",
    trail: "#96700a",
    outline: "#14566c",
    fault: "#c2410c",
    caption: "#565f67",
};

/// Its squares stay mid-tones, so that black queens can stay black.
pub const DARK: Palette = Palette {
    light: "#a4b3ba",
    dark: "#8a9ba4",
    ground: "#84959d",
    active: "#e3bf5e",
    trail: "#5c4300",
    outline: "#06303f",
    fault: "#a51d00",
    caption: "#a9b3b9",
};

pub const PRINT: Palette = Palette {
    light: "#ffffff",
    dark: "#d4d4d4",
    ground: "#c4c4c4",
    active: "#a8a8a8",
    trail: "#000000",
    outline: "#000000",
    fault: "#000000",
    caption: "#000000",
};
