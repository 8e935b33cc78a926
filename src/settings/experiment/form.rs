//! What the form offers for one variant of an experiment, and what a change there does.

use serde::Serialize;
use tsify::Tsify;

use super::sweep::Sweep;
use super::{Batch, Design};
use crate::analysis::experiment::Variant;
use crate::formats::variant;
use crate::settings::amend::changed;
use crate::settings::fields::{self, Field};
use crate::settings::offers::Offer;
use crate::settings::table;
use crate::settings::{Given, Value, resolve};
use crate::text::Result;

/// An offer has to work at the variant's smallest N.
#[derive(Serialize, Tsify)]
pub struct VariantForm {
    pub algorithms: Vec<Offer>,
    /// Empty while the variant is refused.
    pub fields: Vec<Field>,
}

impl Design {
    fn smallest_run(&self, variant: &Variant) -> Result<Given> {
        let Batch { sizes, mut given, .. } = self.shared_for(variant)?.with(variant)?;
        if let Some(&n) = sizes.iter().flatten().min() {
            given.set("n", Value::Whole(n.into()));
        }
        Ok(given)
    }

    /// The settings of a variant's first run, less those that cannot be read. So a design that is
    /// refused has them too.
    fn readable(&self, variant: &Variant) -> Given {
        let algorithm = ("algorithm".into(), variant.algorithm.clone());
        let swept = self.sweep.as_ref().and_then(Sweep::first);
        let shared =
            self.shared.iter().chain(&swept).filter(|(name, _)| self.reaches(name, variant));
        let mut given = Given::default();
        for (name, text) in shared.chain(&variant.own).chain([&algorithm]) {
            if let Ok(setting) = table::find(name)
                && let Ok(value) = setting.read(text)
            {
                given.add(setting.name, value);
            }
        }
        given
    }

    /// An algorithm with its defaults, or on the textbook's puzzle, as the book has it.
    pub fn fresh_variant(&self, algorithm: &str) -> Variant {
        let mut variant = Variant::new(algorithm);
        if let Some(book) = self.readable(&variant).book_setting() {
            variant.own.push((book.setting.into(), book.choice.into()));
        }
        variant
    }

    /// The design for another puzzle. Each variant follows the book, as a single run does.
    pub fn formulate(&self, formulation: Option<&str>) -> Self {
        let mut new = self.clone();
        new.shared.retain(|(name, _)| name != "formulation");
        new.shared.extend(formulation.map(|text| ("formulation".into(), text.into())));
        let follow = |variant: &Variant| {
            let before = new.readable(variant);
            let mut after = before.clone();
            after.follow_book(&self.readable(variant));
            with_changes(variant.clone(), &before, &after)
        };
        new.variants = self.variants.iter().map(follow).collect();
        new
    }

    pub fn form(&self, variant: &Variant) -> Result<VariantForm> {
        let algorithm = |name| {
            let bare = self.smallest_run(&Variant::new(name)).ok();
            let conflict = bare.and_then(|given| resolve::within_limits(&given).err());
            Offer { name, obstacle: conflict.map(|conflict| conflict.obstacle()) }
        };
        let fields = |given| Some(fields::of(&given, &resolve::at_any_size(&given).ok()?.values));
        Ok(VariantForm {
            algorithms: table::find("algorithm")?.choices().into_iter().map(algorithm).collect(),
            fields: self.smallest_run(variant).ok().and_then(fields).unwrap_or_default(),
        })
    }

    /// The variant with one setting changed, or with no text, back at its default. Its other
    /// settings give way where they have to.
    pub fn amend(&self, old: &Variant, name: &str, text: Option<&str>) -> Result<Variant> {
        let mut new = old.clone();
        if name == "name" {
            new.name = variant::read_name(text.unwrap_or_default())?;
            return Ok(new);
        }
        new.own.retain(|(own, _)| own != name);
        let Some(text) = text else { return Ok(new) };
        // These two are an experiment's own, and no run has them.
        if name == "n" || name == "runs" {
            new.own.push((name.into(), variant::items(text, ";|").collect::<Vec<_>>().join(",")));
            return Batch::read(&new.own).map(|_| new);
        }
        let setting = table::find(name)?;
        let mut before = self.smallest_run(old)?;
        let after = changed(&before, setting.name, Some(setting.read(text)?))?;
        // The setting becomes the variant's own, even if a shared one has the same value.
        before.remove(setting.name);
        Ok(with_changes(new, &before, &after))
    }
}

/// Writes all that differs between two runs into the variant's own settings.
fn with_changes(mut variant: Variant, before: &Given, after: &Given) -> Variant {
    let differs = |name: &str| before.value(name) != after.value(name);
    variant.own.retain(|(name, _)| !differs(name));
    variant.own.extend(after.entries().into_iter().filter(|(name, _)| differs(name)));
    variant
}
